import { expect, test } from 'vitest';
import { doublesIn } from './doubles.ts';

const pairs = (joined, listed) =>
  doublesIn([
    { id: 'a', name: joined, seatId: 'phone' },
    { id: 'b', name: listed, seatId: null },
  ]).length;

test.each([
  ['thor', 'Thor Khazad'],
  ['Khazad', 'Thór Khazad, cleric'],
  ['Mira Voss', 'Mira'],
])('%s may be %s', (joined, listed) => expect(pairs(joined, listed)).toBe(1));

test.each([
  ['Thor', 'Thorin'],
  ['Thor', 'Thor’s wolf'],
  ['Mira Voss', 'Garon Voss'],
  ['🎲', 'Thor'],
])('%s is not %s', (joined, listed) => expect(pairs(joined, listed)).toBe(0));

test('two who both have phones are two people', () => {
  const both = ['Ann', 'Ann Marie'].map((name) => ({ id: name, name, seatId: name }));
  expect(doublesIn(both)).toEqual([]);
});
