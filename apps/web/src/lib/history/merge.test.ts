import { expect, test } from 'vitest';
import { overlaid } from './merge.ts';

const said = (at, words, characterId = 'vex') => ({ id: `m${at}`, at, characterId, name: 'Vex', words });
const wordsIn = (cards) => cards.map(({ words }) => words);

test('a live card wins over its fetched self, and an older one waits for its page', () => {
  const fetched = { cards: [said(30, 'stale'), said(20, 'kept')], next: 20 };
  const live = [said(5, 'old'), said(30, 'fresh'), said(40, 'new')];
  expect(wordsIn(overlaid(fetched, live, {}))).toEqual(['new', 'fresh', 'kept']);
  expect(wordsIn(overlaid({ ...fetched, next: null }, live, {}))).toEqual(['new', 'fresh', 'kept', 'old']);
});

test('with nothing fetched, the live cards are filtered on the device', () => {
  const live = [said(1, 'The Drėm’s ruby'), said(2, 'A ruby', 'bo'), said(3, 'A pearl')];
  expect(wordsIn(overlaid(undefined, live, { search: "RUBY drem's" }))).toEqual(['The Drėm’s ruby']);
  expect(wordsIn(overlaid(undefined, live, { characterId: 'bo' }))).toEqual(['A ruby']);
  expect(wordsIn(overlaid(undefined, live, { after: 1, before: 3 }))).toEqual(['A ruby']);
  expect(overlaid(undefined, live, { skill: 'spot' })).toEqual([]);
});
