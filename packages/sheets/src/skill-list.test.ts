import { expect, test } from 'vitest';
import { readCharacters } from './index.ts';

const read = (list) => {
  const { characters, unread } = readCharacters(list);
  return {
    ...characters[0],
    unread,
    totals: characters[0]?.skills.map(({ name, total }) => `${name} ${total}`),
  };
};

test('a total is taken as printed, with no ranks and nothing added', () => {
  const { skills, notes, unread } = read('Hide –1*, Spot +6');
  expect(skills).toEqual([
    { name: 'Hide', total: -1 },
    { name: 'Spot', total: 6 },
  ]);
  expect(notes).toEqual([expect.stringContaining('Hide has a footnote mark')]);
  expect(unread).toEqual([]);
});

test.each([
  'Skills: Move Silently +12, Hide -2',
  'Skills Move Silently +12, Hide −2.',
  'SKILLS / Move Silently+12,Hide –2,',
  'Skills and Feats: Move Silently + 12, Hide -2; Dodge, Toughness x2, Skill Focus (Hide).',
  '**Skills** _[[rules/Move Silently|Move Silently]]_ +12, [Hide](hide.html) -2',
  'Move Silently +12 Hide -2',
  'Move Silently: 12; Hide: -2',
  '- Move Silently +12\r\n- Hide -2\r\n',
  'Skills: Move\n  Silently\n+12, Hide –\n2\nFeats: Dodge',
  'Skills: Move Si-\nlently +12,\n\nHide -2',
  '\uFEFFSkills:\u00A0Move\u00A0Silently ＋１２, Hide -2',
  '<p><i>Skills</i>:&nbsp;Move Silently\n+12<sup>1</sup>, Hide &#8211;2</p>',
])('%j is Move Silently +12 and Hide −2', (list) => {
  expect(read(list)).toMatchObject({ totals: ['Move Silently 12', 'Hide -2'], unread: [] });
});

test('several specialities share a total, and "and" parts none', () => {
  expect(
    read('Knowledge (arcana, nobility and royalty, and the planes) +40, Craft (any two) +3').totals,
  ).toEqual([
    'Knowledge (arcana) 40',
    'Knowledge (nobility and royalty) 40',
    'Knowledge (the planes) 40',
    'Craft (any two) 3',
  ]);
});

test('a bracket after a total gives other totals, or ranks', () => {
  const { skills, conditionals } = read(
    'Survival +7* (+9 following tracks, underground, +11 at sea), Spot +6 (4 ranks)',
  );
  expect(skills).toEqual([
    { name: 'Survival', total: 7 },
    { name: 'Spot', total: 6, ranks: 4 },
  ]);
  expect(conditionals).toEqual([
    { skill: 'Survival', total: 9, when: 'following tracks, underground' },
    { skill: 'Survival', total: 11, when: 'at sea' },
  ]);
});

test.each(['+2 racial', '+2 bonus on stone', '+9', 'see text'])(
  '(%s) is not taken for another total',
  (aside) => {
    const { totals, conditionals, unread } = read(`Hide +4 (${aside})`);
    expect([totals, conditionals]).toEqual([['Hide 4'], undefined]);
    expect(unread).toEqual([expect.stringContaining(aside)]);
  },
);

test.each([
  'Ride 1-4',
  'Ride t2',
  'Ride +1O',
  'Ride +1 2',
  'Ride +2,5',
  'Ride - 4',
  'Ride +1/+3',
  'Ride',
  '(+3 at night)',
  'Ride +4 in forest +8',
])('%j is reported, and its neighbours are read', (damaged) => {
  expect(read(`Skills: Climb +1, ${damaged}, Spot +2`)).toMatchObject({
    totals: ['Climb 1', 'Spot 2'],
    unread: [expect.stringContaining(damaged)],
  });
});

test('a missing sign is read, and pointed out', () => {
  expect(read('Climb +3, Search 23')).toMatchObject({
    totals: ['Climb 3', 'Search 23'],
    notes: ['Search 23 has no sign, and was read as +23.'],
  });
});

test('an unfamiliar skill is kept, and of two totals the first', () => {
  expect(read('Sailing +5, Spot +2, spot +3\nJuggling +1')).toMatchObject({
    totals: ['Sailing 5', 'Spot 2', 'Juggling 1'],
    unread: ['“spot +3” disagrees with +2, which was kept.'],
  });
});
