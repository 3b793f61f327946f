import { craft as later } from '../v35/craft.ts';
import { borrow, revised, without } from './borrow.ts';

/** The items that belong to Alchemy in 3.0. */
export const ALCHEMICAL = ['acid', 'alchemists-fire', 'antitoxin'];

export const craft = borrow(later, {
  caveat: 'The wage, the tools and the cost of materials are 3.0’s own. The rest is borrowed from 3.5.',
  specialities: later.specialities?.filter((each) => each !== 'alchemy'),
  notes: later.notes?.filter(({ title }) => title !== 'Alchemy'),
  tasks: revised(later, { make: without(...ALCHEMICAL), repair: without(...ALCHEMICAL) }),
});
