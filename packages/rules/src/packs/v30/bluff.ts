import { bluff as later } from '../v35/bluff.ts';
import { borrow, revised, without } from './borrow.ts';

export const bluff = borrow(later, {
  tasks: revised(later, {
    message: null,
    feint: (task) => ({
      ...without('baseAttack')(task),
      summary: 'Draw a foe’s guard aside, against its Sense Motive.',
      time: 'A standard action',
      caveat: 'That the foe adds no base attack bonus in 3.0 is unverified. The rest is borrowed from 3.5.',
    }),
  }),
});
