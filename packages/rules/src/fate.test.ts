import { expect, test } from 'vitest';
import { drawFate, FATE_SIDES, fatedCoin, fatedRoller } from './fate.ts';

test('fate is a tie-break and seven dice', () => {
  expect(drawFate((sides) => sides)).toEqual(Array(8).fill(3_603_600));
});

test('every usual die divides the draw, and so is fair', () => {
  expect([2, 3, 4, 6, 8, 10, 12, 20, 100].filter((sides) => FATE_SIDES % sides)).toEqual([]);
});

test('the same fate gives the same faces, in order, after the tie-break', () => {
  const faces = () => [6, 6, 20, 100].map(fatedRoller([999, 1, 12, 47, FATE_SIDES]));
  expect(faces()).toEqual([1, 6, 7, 100]);
  expect(faces()).toEqual([1, 6, 7, 100]);
});

test('four tosses are fair and independent of one another', () => {
  const falls = Array.from({ length: 16 }, (_, draw) =>
    [0, 1, 2, 3].map((toss) => fatedCoin([draw + 1], toss)).join(),
  );
  expect(new Set(falls).size).toBe(16);
  expect(FATE_SIDES % 16).toBe(0);
});
