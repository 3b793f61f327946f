import { expect, test } from 'vitest';
import { findRule } from '../../rulebook.ts';
import { rulebookFor } from '../index.ts';
import { trialsOf } from '../shared/trial.ts';

const book = rulebookFor('V3_0');
const roll = trialsOf(book);

test.each([
  [9, 'You find too little to live on.'],
  [10, 'You find food and water for yourself.'],
  [11, 'You find food and water for yourself.'],
  [12, 'You find food and water for yourself and 1 other.'],
  [17, 'You find food and water for yourself and 3 others.'],
])('foraging with %i: %s', (total, words) => {
  expect(roll('wilderness-lore/forage', total).verdict?.words).toBe(words);
});

test.each([
  [14, undefined],
  [15, 0],
  [16, 1],
  [19, 4],
])('a weather check of %i shelters %s others', (total, others) => {
  expect(roll('wilderness-lore/weather', total).verdict?.values.others).toBe(others);
});

test.each([
  ['moving', 12],
  ['halted', 14],
])('%s, shelter makes a Fortitude save of 10 into %i', (pace, total) => {
  const influences = [roll('wilderness-lore/weather', 15, { pace }).verdict?.effect ?? []].flat();
  expect(roll('fortitude', 10, {}, { influences, ticks: ['Against severe weather'] }).total).toBe(total);
});

test('foraging and weather are daily', () => {
  expect(['forage', 'weather'].map((task) => findRule(book, `wilderness-lore/${task}`)?.once)).toEqual([
    'day',
    'day',
  ]);
});

test('staying on course and avoiding hazards are DC 15, and Intuit Direction helps only the first', () => {
  const trial = { sheet: { skills: { 'intuit-direction': { ranks: 5 } } } };
  expect(roll('wilderness-lore/navigate', 13, {}, trial)).toMatchObject({
    dc: 15,
    total: 15,
    verdict: { success: true },
  });
  expect(roll('wilderness-lore/hazard', 13, {}, trial)).toMatchObject({
    dc: 15,
    total: 13,
    verdict: { success: false },
  });
});
