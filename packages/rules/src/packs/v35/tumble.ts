import type { Skill } from '../../declaration.ts';

export const tumble: Skill = {
  id: 'tumble',
  name: 'Tumble',
  ability: 'dex',
  armor: 1,
  untrained: false,
  synergies: [{ from: 'jump' }],
};
