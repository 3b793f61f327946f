import type { Skill } from '../../declaration.ts';

export const jump: Skill = {
  id: 'jump',
  name: 'Jump',
  ability: 'str',
  armor: 1,
  synergies: [{ from: 'tumble' }],
};
