import type { Skill } from '../../declaration.ts';

export const ride: Skill = {
  id: 'ride',
  name: 'Ride',
  ability: 'dex',
  synergies: [{ from: 'handle-animal' }],
};
