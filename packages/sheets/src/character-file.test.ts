import { rulebookFor } from '@take-ten/rules/packs';
import { expect, test } from 'vitest';
import { makeCharacterFile, readCharacters, toSheet } from './index.ts';

const sheet = {
  abilities: { dex: 16 },
  level: 3,
  height: 64,
  armorPenalty: -1,
  traits: ['no-such-feat'],
  skills: {
    spot: { total: 7, expert: true },
    hide: { ranks: 4.5, misc: 1 },
    sailing: { name: 'Sailing!', total: 2 },
  },
  bonuses: [{ to: ['hide'], value: 2, type: 'competence', tick: 'In shadow' }],
};

test('a sheet comes back whole', () => {
  const { characters, unread, format } = readCharacters(
    makeCharacterFile([
      { name: 'Mira', sheet },
      { name: 'Bo', sheet: {} },
    ]),
  );
  expect([format, unread]).toEqual(['take-ten', []]);
  expect(characters).toEqual([
    {
      name: 'Mira',
      sheet,
      skills: [
        { name: 'Spot', total: 7 },
        { name: 'Sailing!', total: 2 },
      ],
    },
    { name: 'Bo', sheet: {}, skills: [] },
  ]);
  const imported = characters.map((character) => toSheet(character, rulebookFor('V3_5')));
  expect(imported.map((each) => each.sheet)).toEqual([sheet, {}]);
  expect(imported[0].rows[1]).toMatchObject({
    name: 'Hide',
    total: 7,
    conditionals: [{ when: 'In shadow', total: 9 }],
  });
  expect(imported[0].notes).toContainEqual(expect.stringContaining('No such feat'));
});

test('a skill of the other edition moves, with its bonuses', () => {
  const old = { skills: { 'pick-pocket': { ranks: 4 } }, bonuses: [{ to: ['pick-pocket'], value: 2 }] };
  const [character] = readCharacters(makeCharacterFile([{ name: 'Mira', sheet: old }])).characters;
  expect(toSheet(character, rulebookFor('V3_5')).sheet).toEqual({
    skills: { 'sleight-of-hand': { ranks: 4 } },
    bonuses: [{ to: ['sleight-of-hand'], value: 2 }],
  });
});

test('a damaged character is reported with its place, and the others are read', () => {
  const { characters, unread } = readCharacters(
    makeCharacterFile([
      { name: 'Mira', sheet: { level: -1 } },
      { name: 'Bo', sheet },
    ]),
  );
  expect(characters.map(({ name }) => name)).toEqual(['Bo']);
  expect(unread).toEqual(['Character 1 is damaged: sheet › level: must be 0 or more.']);
});

test('a later version is refused', () => {
  expect(readCharacters(makeCharacterFile([]).replace('"version": 1', '"version": 2')).refusal).toContain(
    'newer',
  );
});
