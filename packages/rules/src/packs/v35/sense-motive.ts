import type { Skill } from '../../declaration.ts';

export const senseMotive: Skill = {
  id: 'sense-motive',
  name: 'Sense Motive',
  ability: 'wis',
  visibility: 'SECRET',
};
