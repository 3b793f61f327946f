import type { Skill } from '../../declaration.ts';

export const climb: Skill = {
  id: 'climb',
  name: 'Climb',
  ability: 'str',
  armor: 1,
  synergies: [{ from: 'use-rope', tick: 'On a rope' }],
};
