import { perform as later } from '../v35/perform.ts';
import { borrow } from './borrow.ts';

const { specialities, ...whole } = later;

export const perform = borrow(whole, {
  summary:
    'Hold an audience. It is one skill, and each rank adds a form of performance that you can use it for.',
});
