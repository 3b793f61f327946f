// These names only tell a skill from the rest of a page. Which skills exist is the rulebook's business.
import { ABILITIES } from '@take-ten/rules';
import { MARKS } from './numbers.ts';
import { LIMITS } from './reading.ts';

const NAMES = `alchemy, animal empathy, appraise, autohypnosis, balance, bluff, climb, concentration, craft,
  decipher script, diplomacy, disable device, disguise, escape artist, forgery, gather information, gather info,
  handle animal, heal, hide, innuendo, intimidate, intuit direction, jump, knowledge, listen, move silently,
  open lock, open locks, perform, pick pocket, pick pockets, profession, psicraft, read lips, ride, scry, search,
  sense motive, sleight of hand, speak language, spellcraft, spot, survival, swim, tumble, use magic device,
  use psionic device, use rope, wilderness lore`.split(/,\s+/);

function patternsFor(names: string[]) {
  const spellings = names.map((name) =>
    name.replace(/[$()*+./?[\\\]^{|}]/g, '\\$&').replaceAll(' ', '[ _-]?'),
  );
  const any = `(?:${spellings.join('|')})`;
  return {
    opens: new RegExp(`^${any}(?![a-z])`, 'i'),
    whole: new RegExp(`^${any}(?: ?\\([^()]*\\)|(?::| [-–]) \\p{L}[\\p{L} &]*)?$`, 'iu'),
    nearNumber: new RegExp(`\\b${any}\\b[^.;]{0,30}?[+–−-] ?\\d|[+–−-]\\d[^.;]{0,40}?\\b${any}\\b`, 'i'),
    owned: new RegExp(`^[^,;+\\d]{1,80} ${any}(?: ?\\([^()]*\\))? ?[+–−-]?\\d`, 'i'),
  };
}

const USUAL = patternsFor(NAMES);
let known = USUAL;

/** Counts a table's own skills as familiar for the length of one reading, which never waits on anything. */
export function knowing<T>(skillNames: string[], read: () => T): T {
  const own = skillNames
    .map((name) => name.trim().toLowerCase())
    .filter((name) => name && !NAMES.includes(name));
  if (own.length) known = patternsFor([...NAMES, ...own]);
  try {
    return read();
  } finally {
    known = USUAL;
  }
}

const KEY_ABILITY = new RegExp(` ?\\((?:${ABILITIES.join('|')})\\)$`, 'i');
const SYMBOLS = new RegExp(`[${MARKS}■□▪●○◆◊•¤☐☑☒✓✔]`, 'g');

/** Without what a printed sheet hangs on a name: "■ Climb* (Str)" is "Climb". */
export const bareName = (text: string): string =>
  text
    .replace(SYMBOLS, '')
    .trim()
    .replace(/:$/, '')
    .replace(KEY_ABILITY, '')
    .replace(/ (?:total|mod|modifier|bonus)$/i, '')
    .trim();

export const opensWithSkill = (text: string): boolean => known.opens.test(text);

/** "Mira Spot +4" is somebody's Spot, not a skill called Mira Spot. */
export const hasOwner = (text: string): boolean => !known.opens.test(text) && known.owned.test(text);

export const isSkillName = (text: string): boolean =>
  text.length <= LIMITS.name && known.whole.test(bareName(text));

/** Prose such as "+4 racial bonus on Hide checks". */
export const mentionsBonus = (text: string): boolean => known.nearNumber.test(text);

/** The sentences of a line that do so. */
export const bonusesMentioned = (text: string): string[] =>
  mentionsBonus(text) ? text.split(/(?<=[.;]),? /).filter(mentionsBonus) : [];

/** "Knowledge (arcana, the planes)" is two skills. */
export function splitSpecialities(name: string): string[] {
  const [, base, inside] = /^([^()]+)\(([^()]*,[^()]*)\)$/.exec(name) ?? [];
  if (!base || !inside || /^ ?any\b/i.test(inside)) return [name];
  const specialities = inside.split(',').map((each) => each.trim().replace(/^(?:and|&) /i, ''));
  return specialities.some(Boolean)
    ? specialities.filter(Boolean).map((each) => `${base.trim()} (${each})`)
    : [base.trim()];
}
