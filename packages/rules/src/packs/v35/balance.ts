import type { Skill } from '../../declaration.ts';

export const balance: Skill = {
  id: 'balance',
  name: 'Balance',
  ability: 'dex',
  armor: 1,
  synergies: [{ from: 'tumble' }],
};
