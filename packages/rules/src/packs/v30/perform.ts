import { perform as later } from '../v35/perform.ts';
import { share } from './borrow.ts';

const { specialities, ...whole } = later;

export const perform = share(whole, {
  summary:
    'Hold an audience. It is one skill, and each rank adds a form of performance that you can use it for.',
});
