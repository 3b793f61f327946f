import { expect, test } from 'vitest';
import { readCharacters } from '../index.ts';

const skills = {
  int: { rank: 5, cs: false, mod: 3 },
  kno: { rank: 4, cs: true, mod: 6 },
  coc: { rank: null, mod: -1 },
  fog: null,
  crf: { rank: 0, mod: 2, subSkills: { crf1: null, crf2: { name: 'Bows', rank: 3, cs: true, mod: 5 } } },
  skill1: { name: 'Sailing', rank: 2, cs: true, mod: 4 },
};
const read = (json) => readCharacters(JSON.stringify(json));

test('the old layout holds points, which are halved for a cross-class skill', () => {
  const { characters, unread } = read({ name: 'Pell', data: { skills } });
  expect(characters[0].skills).toEqual([
    { name: 'Intimidate', total: 3, ranks: 2.5 },
    { name: 'Knowledge (nobility and royalty)', total: 6, ranks: 4 },
    { name: 'Concentration', total: -1, ranks: 0 },
    { name: 'Craft', total: 2, ranks: 0 },
    { name: 'Craft (Bows)', total: 5, ranks: 3 },
    { name: 'Sailing', total: 4, ranks: 2 },
  ]);
  expect(unread).toEqual([]);
});

test.each([{ system: { skills } }, { data: { skills, details: { levelUpProgression: true } } }])(
  'other layouts hold ranks',
  (actor) => expect(read(actor).characters[0].skills[0].ranks).toBe(5),
);

test('a list of actors gives each with its details, and reports the rest', () => {
  const system = {
    skills: { ...skills, zzz: { mod: 1 }, spt: { rank: 1 } },
    abilities: { dex: { value: 12, total: 14 } },
    traits: { size: 'lg' },
    attributes: { speed: { land: { total: 40 } }, hd: { total: 6 } },
  };
  const { characters, unread } = read([
    { name: 'Pell', system, items: [{ type: 'race', name: 'Elf' }] },
    { name: 'Rope' },
  ]);
  expect(characters).toMatchObject([
    { name: 'Pell', abilities: { dex: 14 }, size: 'large', speed: 40, level: 6, race: 'Elf' },
  ]);
  expect(unread).toEqual([
    expect.stringContaining('zzz'),
    'Pell: “Spot” has no total.',
    expect.stringContaining('Entry 2'),
  ]);
});

test('an actor of another game system is refused', () => {
  const other = { system: { skills: { acr: { mod: 1 }, ath: { mod: 2 }, sur: { mod: 3 } } } };
  expect(read(other).refusal).toContain('neither a Foundry D35E actor');
});
