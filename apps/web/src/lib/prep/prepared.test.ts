import { rulebookFor } from '@take-ten/rules/packs';
import { expect, test } from 'vitest';
import { describePlan, planOf, underHeadings } from './prepared.ts';

const party = [{ id: 'v', name: 'Vex' }];
const search = (characterIds) =>
  planOf({ command: 'requestCheck', input: { task: 'search', dc: 20, characterIds } }, party);

test('those who have left are dropped, and a check for them alone never widens to everyone', () => {
  expect([['v', 'gone'], ['gone'], null].map((ids) => search(ids).input.characterIds)).toEqual([
    ['v'],
    [],
    null,
  ]);
});

test('a plan is described in a line', () => {
  const book = rulebookFor('V3_5');
  const guild = { command: 'startComplexCheck', input: { skill: 'diplomacy', dc: 18, successes: 5 } };
  expect([search(['v']), search(['gone']), guild].map((plan) => describePlan(book, plan, party))).toEqual([
    'Search · DC 20 · Vex',
    'Search · DC 20 · for someone who has left',
    'Diplomacy · DC 18 · 5 successes',
  ]);
});

test('headings keep their first order and spelling, after what has none', () => {
  expect(underHeadings(['Crypt', 'Inn', null, 'crypt'], (each) => each)).toEqual([
    ['', [null]],
    ['Crypt', ['Crypt', 'crypt']],
    ['Inn', ['Inn']],
  ]);
});
