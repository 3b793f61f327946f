import type { Skill } from '../../declaration.ts';

export const sleightOfHand: Skill = {
  id: 'sleight-of-hand',
  name: 'Sleight of Hand',
  ability: 'dex',
  armor: 1,
  synergies: [{ from: 'bluff' }],
  untrained: 10,
  aliases: ['Pick Pocket'],
  counterparts: ['pick-pocket'],
};
