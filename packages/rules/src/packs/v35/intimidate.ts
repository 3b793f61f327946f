import type { Skill } from '../../declaration.ts';

export const intimidate: Skill = {
  id: 'intimidate',
  name: 'Intimidate',
  ability: 'cha',
  synergies: [{ from: 'bluff' }],
};
