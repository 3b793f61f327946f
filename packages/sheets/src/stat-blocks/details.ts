// What a stat block says besides its skills, in the 3.0, 3.5 and later layouts.
import { ABILITIES, SIZES } from '@take-ten/rules';
import type { Draft } from '../draft.ts';
import { DASHES } from '../numbers.ts';

const TYPES =
  'aberration|animal|beast|construct|dragon|elemental|fey|giant|humanoid|magical|monstrous|ooze|outsider|plant|shapechanger|undead|vermin';
const SIZE = SIZES.join('|');
const BONUS = `[+${DASHES}] ?\\d{1,3}`;

export const RATING = /\bCR:? ?[\d½¼⅓]/;

/** Each stands once near the top of a block, so a second of a kind starts the next creature. */
export const OPENERS = [
  RATING,
  new RegExp(
    `(?:^(?:(?:always|usually|often) )?(?:[LNC][GNE]? )?|; |^size/type:?\\s)(${SIZE})(?:-sized?)? (?:${TYPES})\\b`,
    'im',
  ),
  /(?:^|; )(?:Hit Dice|HD):?\s\(?[\d½¼]/i,
  /(?:^|; )Init(?:iative)?:?\s[+–−-] ?\d/i,
] as const;

const DETAILS: [label: string, pattern: RegExp][] = [
  ['size', OPENERS[1]],
  ['size', new RegExp(`\\bSize:?\\s(${SIZE}|[FDTSMLHGC])\\b`, 'i')],
  ['speed', /\b(?:Speed|Spd):?\s(?:Walk )?(\d{1,3}) ?(?:ft|feet|['’])/i],
  ['race', /^Race:\s([^,;\t\n]{1,40})/im],
  ['level', /^Level:\s(\d{1,2})$/im],
  ...['fort', 'ref', 'will'].map((save): [string, RegExp] => [
    save,
    new RegExp(`(?:^|[,;:]\\s|\\b(?:SV|Saves)\\s)${save}(?:itude|lex)?:?\\s(${BONUS})`, 'im'),
  ]),
];

const SCORE = `:?\\s(\\d{1,3}|[${DASHES}Ø]{1,2})\\*?(?: \\([^()]{1,12}\\))?[,;]?\\s?`;
const SCORES = new RegExp(`\\b${ABILITIES.map((ability) => ability + SCORE).join('')}`, 'i');

/** "Male half-orc barbarian 3/rogue 2", "Female Elf Wiz5" */
export const PERSON =
  /\b(?:fe)?male ([\p{L} -]{2,40}?) ((?:\p{L}{3,20} ?\d{1,2}\b(?: ?[/,] ?| )?){1,8})(?=[;,.\t]| ?\(|$|CR\b)/imu;

export function describeBlock(draft: Draft, text: string): void {
  for (const [label, pattern] of DETAILS) draft.describe(label, pattern.exec(text)?.[1]);
  const scores = SCORES.exec(text) ?? [];
  ABILITIES.forEach((ability, index) => draft.describe(ability, scores[index + 1]?.replace('Ø', '')));
  const [, race, classes] = PERSON.exec(text) ?? [];
  draft.describe('race', race);
  draft.describe(
    'level',
    classes?.match(/\d+/g)?.reduce((sum, level) => sum + Number(level), 0),
  );
}
