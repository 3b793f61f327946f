import {
  aptitudeOf,
  breakdownOf,
  findSkill,
  ModifierSchema,
  SheetSchema,
  slug,
  type Modifier,
  type Rulebook,
  type Sheet,
  type SkillEntry,
} from '@take-ten/rules';
import * as v from 'valibot';
import { nameOfKey } from './character-file.ts';
import { isKey, matcherFor, type Match } from './match-skill.ts';
import { LIMITS, type ReadCharacter } from './reading.ts';
import { capitalised, quote, shorten, signed } from './text.ts';

/** One line of the preview. */
export interface SheetRow {
  /** The name in the source. */
  written: string;
  /** Its key on the sheet; none if it was left out. */
  key?: string;
  /** The name that the app will show. */
  name: string;
  /** What the app will roll with. Absent only for an unknown skill that has ranks and no total. */
  total?: number;
  ranks?: number;
  conditionals: { when: string; total: number }[];
  /** `mapped` counts as a skill of another name; `unknown` is kept as written; `left-out` lost its place. */
  status: 'matched' | 'mapped' | 'unknown' | 'left-out';
  note?: string;
}

export interface Imported {
  sheet: Sheet;
  rows: SheetRow[];
  /** All that deserves a look, the rows' notes included. */
  notes: string[];
}

interface Claim extends Match {
  written: string;
  entry: SkillEntry;
  /** The key that it had in our own file. */
  from?: string;
  lost?: boolean;
}

function claimsOf({ sheet, skills, saves = {} }: ReadCharacter, book: Rulebook): Claim[] {
  const match = matcherFor(book);
  if (sheet)
    return Object.entries(sheet.skills ?? {}).map(([from, entry]) => {
      const written = entry.name ?? findSkill(book, from)?.name ?? nameOfKey(from);
      const [found] = findSkill(book, from) ? [] : match(written);
      const same = { key: from, distance: 0, known: !found, note: found?.note };
      return { ...(found?.known ? found : same), named: false, written, entry, from };
    });
  const knownSaves = Object.entries(saves).flatMap(([name, total]) =>
    match(name)[0]?.known ? { name, total } : [],
  );
  return [...skills, ...knownSaves].flatMap(({ name, ...entry }) =>
    match(name).map((found) => ({ ...found, written: name, entry })),
  );
}

/** Of two names for one skill the nearer takes it. The other stays under its own name, if that is free. */
function settle(claims: Claim[], book: Rulebook): void {
  const holders = new Map<string, Claim>();
  claims.forEach((claim, index) => {
    if (!claim.from && !isKey(claim.key)) claim.key = `skill-${index + 1}`;
  });
  for (const claim of claims.toSorted((a, b) => a.distance - b.distance)) {
    const rival = holders.get(claim.key);
    if (rival) {
      const own = claim.from ?? slug(claim.written);
      const total = rival.entry.total === undefined ? '' : ` ${signed(rival.entry.total)}`;
      claim.lost = !isKey(own) || holders.has(own) || findSkill(book, own) !== undefined;
      claim.note = `The same skill in these rules as ${rival.written}${total}, which is used. This one is ${claim.lost ? 'left out' : 'kept as written'}.`;
      Object.assign(claim, { key: own, known: false, named: true });
    }
    if (!claim.lost && holders.size >= LIMITS.skills)
      Object.assign(claim, { lost: true, note: `Left out: a sheet holds ${LIMITS.skills} skills.` });
    if (!claim.lost) holders.set(claim.key, claim);
  }
}

/** A printed "(+16 following tracks)" replaces the total, so the bonus is the difference. */
function bonusesOf({ conditionals = [] }: ReadCharacter, kept: Claim[], notes: string[]): Modifier[] {
  const bonuses: Modifier[] = [];
  const bySkill = new Map<string, Claim[]>();
  for (const claim of kept) bySkill.set(claim.written, [...(bySkill.get(claim.written) ?? []), claim]);
  for (const { skill, total, when } of conditionals) {
    for (const { key, entry } of bySkill.get(skill) ?? []) {
      const tick = shorten(capitalised(when), 120);
      const bonus = { to: [key], value: total - (entry.total ?? 0), source: tick, tick };
      if (bonuses.length < LIMITS.bonuses && v.is(ModifierSchema, bonus)) bonuses.push(bonus);
      else if (notes.length < LIMITS.listed)
        notes.push(
          `${skill}: ${quote(`${signed(total)} ${when}`)} does not fit on a sheet, and is left out.`,
        );
    }
  }
  return bonuses;
}

function detailsOf(character: ReadCharacter, book: Rulebook, kept: Claim[], notes: string[]): Sheet {
  const { abilities, level, size, speed, height, race = '' } = character;
  const trait = [...book.traits.values()].find(
    ({ kind, id, name }) => kind === 'race' && [id, slug(name)].includes(slug(race)),
  );
  if (race && !trait)
    notes.push(`The race ${quote(race)} is not in these rules. The totals already hold its bonuses.`);
  const bonuses = bonusesOf(character, kept, notes);
  const details = {
    abilities,
    level,
    size,
    speed,
    height,
    traits: trait && [trait.id],
    bonuses: bonuses.length ? bonuses : undefined,
  };
  return Object.fromEntries(Object.entries(details).filter(([, value]) => value !== undefined));
}

/** Our own sheet, whole, with its bonuses following any skill that has another key in these rules. */
function carriedOver(sheet: Sheet, book: Rulebook, kept: Claim[], notes: string[]): Sheet {
  const moved = new Map(kept.map(({ from, key }) => [from, key]));
  for (const id of sheet.traits ?? [])
    if (!book.traits.has(id))
      notes.push(`${quote(nameOfKey(id))} is not in these rules. It is kept, and adds nothing.`);
  const bonuses = sheet.bonuses?.map((bonus) => ({
    ...bonus,
    to: bonus.to.map((key) => moved.get(key) ?? key),
  }));
  return { ...sheet, ...(bonuses && { bonuses }) };
}

function rowOf(claim: Claim, sheet: Sheet, book: Rulebook): SheetRow {
  const { written, key, entry, known, lost, distance, named, note } = claim;
  const keyed = known && !lost ? findSkill(book, key) : undefined;
  const total = keyed ? breakdownOf(aptitudeOf(book, sheet, keyed)).total : entry.total;
  const conditionals = (lost ? [] : (sheet.bonuses ?? [])).flatMap(({ to, tick, value }) =>
    tick && to.includes(key) && typeof value === 'number' ? { when: tick, total: (total ?? 0) + value } : [],
  );
  const status = lost ? 'left-out' : !known ? 'unknown' : distance ? 'mapped' : 'matched';
  const name = (!named && keyed?.name) || written;
  return {
    written,
    key: lost ? undefined : key,
    name,
    total,
    ranks: entry.ranks,
    conditionals,
    status,
    note,
  };
}

/** A character from `readCharacters` under one table's rules: the sheet to save, and the preview to show first. */
export function toSheet(character: ReadCharacter, book: Rulebook): Imported {
  const notes = [...(character.notes ?? [])];
  const claims = claimsOf(character, book);
  settle(claims, book);
  const kept = claims.filter(({ lost }) => !lost);
  const skills = kept.map(({ key, entry, named, written }) => [
    key,
    named ? { name: shorten(written, LIMITS.name), ...entry } : entry,
  ]);
  const rest = character.sheet
    ? carriedOver(character.sheet, book, kept, notes)
    : detailsOf(character, book, kept, notes);
  const sheet = v.parse(SheetSchema, skills.length ? { ...rest, skills: Object.fromEntries(skills) } : rest);
  const rows = claims.map((claim) => rowOf(claim, sheet, book));
  for (const { written, note } of rows) if (note) notes.push(`${written}: ${note}`);
  return { sheet, rows, notes: [...new Set(notes)] };
}
