import { knowledge as later } from '../v35/knowledge.ts';
import { borrow } from './borrow.ts';

export const knowledge = borrow(later, {
  specialities: later.specialities?.filter((field) => !['dungeoneering', 'psionics'].includes(field)),
  tables: [],
});
