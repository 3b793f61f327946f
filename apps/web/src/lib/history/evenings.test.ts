import fc from 'fast-check';
import { expect, test } from 'vitest';
import { eveningsOf, nameOf, spanOf, stretchesOf } from './evenings.ts';
import { within } from './filter.ts';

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

test('a filter’s stretches hold each of its cards once, in order', () => {
  const hour = fc.integer({ min: 1, max: 200 }).map((count) => count * 3_600_000);
  const bound = fc.option(hour, { nil: undefined });
  fc.assert(
    fc.property(fc.array(hour, { maxLength: 30, size: 'max' }), bound, bound, (times, after, before) => {
      const cards = times.toSorted((a, b) => a - b).map((at) => ({ at }));
      const inside = (filter) => cards.filter((card) => within(card, filter));
      const stretches = stretchesOf({ after, before }, eveningsOf([], cards), 3);
      expect(stretches.length).toBeLessThanOrEqual(3);
      expect(stretches.flatMap(inside)).toEqual(inside({ after, before }));
    }),
    { seed: 1 },
  );
});
