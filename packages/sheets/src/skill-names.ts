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

const ANY = `(?:${NAMES.map((name) => name.replaceAll(' ', '[ _-]?')).join('|')})`;
const OPENS = new RegExp(`^${ANY}(?![a-z])`, 'i');
const WHOLE = new RegExp(`^${ANY}(?: ?\\([^()]*\\)|(?::| [-–]) \\p{L}[\\p{L} &]*)?$`, 'iu');
const NEAR_NUMBER = new RegExp(`\\b${ANY}\\b[^.;]{0,30}?[+–−-] ?\\d|[+–−-]\\d[^.;]{0,40}?\\b${ANY}\\b`, 'i');
const OWNED = new RegExp(`^[^,;+\\d]{1,80} ${ANY}(?: ?\\([^()]*\\))? ?[+–−-]?\\d`, 'i');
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

export const opensWithSkill = (text: string): boolean => OPENS.test(text);

/** "Mira Spot +4" is somebody's Spot, not a skill called Mira Spot. */
export const hasOwner = (text: string): boolean => !OPENS.test(text) && OWNED.test(text);

export const isSkillName = (text: string): boolean =>
  text.length <= LIMITS.name && WHOLE.test(bareName(text));

/** Prose such as "+4 racial bonus on Hide checks". */
export const mentionsBonus = (text: string): boolean => NEAR_NUMBER.test(text);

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
