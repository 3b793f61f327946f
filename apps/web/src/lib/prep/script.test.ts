import { expect, test } from 'vitest';
import { isShadowed, nextRow, rowsOf, scriptOf } from './script.ts';

const row = (success, by, words = 'Words') => ({ success, by, words });

test('rows become margins, best first, and come back as they were', () => {
  const rows = [row(true, 5), row(true, null), row(false, 4), row(false, null)];
  const script = scriptOf([...rows.toReversed(), row(true, 10, ' ')]);
  expect(script.map(({ margin }) => margin)).toEqual([5, 0, -4, -999]);
  expect(rowsOf(script)).toEqual(rows);
});

test('new rows go by steps of five', () => {
  const rows = [];
  for (const success of [true, true, true, false, false, false]) rows.push(nextRow(rows, success));
  expect(rows.map(({ by }) => by)).toEqual([null, 5, 10, null, 4, 9]);
});

test('a second line for one margin is pointed out', () => {
  const rows = [row(true, null), row(true, 0), row(false, null)];
  expect(rows.map((each) => isShadowed(rows, each))).toEqual([false, true, false]);
});
