import { bluff as later } from '../v35/bluff.ts';
import { borrow, revised, without } from './borrow.ts';

export const bluff = borrow(later, {
  caveat: 'What a story gives to Sense Motive, and the −8 to feint an animal, are borrowed from 3.5.',
  tasks: revised(later, {
    message: null,
    feint: (task) => ({
      ...without('baseAttack')(task),
      summary: 'Draw a foe’s guard aside, against its Sense Motive.',
      time: 'A standard action',
      opposed: { by: 'sense-motive' },
    }),
  }),
});
