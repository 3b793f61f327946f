import { expect, test } from 'vitest';
import { eveningsOf, nameOf, spanOf } from './evenings.ts';

const HOUR = 3_600_000;

test('an evening ends after six idle hours, and new cards stretch the last one', () => {
  const known = [{ start: HOUR, end: 3 * HOUR }];
  expect(eveningsOf(known, [{ at: 2 * HOUR }, { at: 9 * HOUR - 1 }])).toEqual([
    { start: HOUR, end: 9 * HOUR - 1 },
  ]);
  expect(eveningsOf(known, [{ at: 9 * HOUR }])).toEqual([{ start: 9 * HOUR, end: 9 * HOUR }, ...known]);
});

test('an evening’s span stops at the next, and the latest stays open', () => {
  const evenings = eveningsOf([], [{ at: 100 }, { at: 10 * HOUR }, { at: 20 * HOUR }]);
  expect(evenings.map((each) => spanOf(each, evenings))).toEqual([
    { after: 20 * HOUR - 1 },
    { after: 10 * HOUR - 1, before: 20 * HOUR },
    { after: 99, before: 10 * HOUR },
  ]);
});

test('two evenings of one day have different names', () => {
  const evenings = eveningsOf(
    [],
    [9, 20].map((hour) => ({ at: new Date(2027, 0, 7, hour).getTime() })),
  );
  expect(nameOf(evenings[0], evenings)).not.toBe(nameOf(evenings[1], evenings));
});
