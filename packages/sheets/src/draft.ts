import {
  ABILITIES,
  ABILITY_NAMES,
  SheetSchema,
  SIZES,
  SkillEntrySchema,
  slug,
  type Ability,
} from '@take-ten/rules';
import * as v from 'valibot';
import { isNothing, readNumber } from './numbers.ts';
import {
  LIMITS,
  refuseOver,
  SAVES,
  type Conditional,
  type ReadCharacter,
  type Reading,
  type ReadSkill,
  type Save,
} from './reading.ts';
import { bareName, splitSpecialities } from './skill-names.ts';
import { oneLine, quote, shorten, signed } from './text.ts';

export interface Found {
  name: string;
  total: unknown;
  ranks?: unknown;
  trained?: boolean;
  conditionals?: { total: number; when: string }[];
}

const MEASURES = ['level', 'speed', 'height'] as const;

const written = (value: unknown): string =>
  typeof value === 'string' || typeof value === 'number' ? oneLine(String(value)) : '';

const abilityNamed = (label: string): Ability | undefined =>
  ABILITIES.find((each) => label === each || label === ABILITY_NAMES[each].toLowerCase());

const saveNamed = (label: string): Save | undefined =>
  /^(?:fort(?:itude)?|ref(?:lex)?|will)(?: save)?$/.test(label)
    ? SAVES.find((save) => label.startsWith(save.slice(0, 3).toLowerCase()))
    : undefined;

/** Whether `Draft.describe` has a place for this label. */
export const isDetail = (label: string): boolean =>
  ['race', 'size', ...MEASURES].includes(label) || Boolean(abilityNamed(label) ?? saveNamed(label));

/** A character being read. Every format fills one, so all share its limits and its reports. */
export class Draft {
  readonly character: ReadCharacter = { skills: [] };
  readonly #reading: Reading;
  readonly #held = new Map<string, ReadSkill>();
  readonly #allowed = new Set<string>();

  constructor(reading: Reading, name?: unknown) {
    this.#reading = reading;
    refuseOver(reading.characters.push(this.character), LIMITS.characters, 'characters');
    if (written(name)) this.character.name = shorten(written(name), LIMITS.name);
  }

  report(message: string): void {
    const { name } = this.character;
    this.#reading.unread.push(name ? `${name}: ${message}` : message);
  }

  note(message: string): void {
    const notes = (this.character.notes ??= []);
    if (notes.length < LIMITS.listed) notes.push(message);
  }

  add(found: Found): void {
    const name = bareName(oneLine(found.name));
    const total = readNumber(found.total);
    if (!/\p{L}/u.test(name) || name.length > LIMITS.name * 3)
      return this.report(`${quote(`${found.name} ${written(found.total)}`)} does not name a skill.`);
    if (!written(found.total)) return this.report(`${quote(name)} has no total.`);
    if (total === undefined || !v.is(SkillEntrySchema, { total }))
      return this.report(
        `${quote(name)} has ${quote(written(found.total))} for a total, which must be a whole number from −999 to +999.`,
      );
    const ranks = this.#ranks(name, written(found.ranks));
    for (const each of splitSpecialities(name)) {
      const skill: ReadSkill = { name: shorten(each, LIMITS.name), total };
      if (ranks !== undefined) skill.ranks = ranks;
      else if (found.trained !== undefined) skill.trained = found.trained;
      const held = this.#hold(skill);
      if (held.total !== total) continue;
      for (const conditional of found.conditionals ?? []) this.#allow({ skill: held.name, ...conditional });
    }
  }

  #allow(conditional: Conditional): void {
    const key = JSON.stringify(conditional);
    // The later layout prints Listen and Spot twice.
    if (this.#allowed.has(key)) return;
    refuseOver(this.#allowed.add(key).size, LIMITS.bonuses, 'conditional bonuses for one character');
    (this.character.conditionals ??= []).push(conditional);
  }

  #ranks(name: string, text: string): number | undefined {
    if (!text) return undefined;
    const ranks = isNothing(text) ? 0 : readNumber(text);
    if (ranks !== undefined && v.is(SkillEntrySchema, { ranks })) return ranks;
    this.report(`${quote(name)} has ${quote(text)} for ranks, so only its total was read.`);
    return undefined;
  }

  #hold(skill: ReadSkill): ReadSkill {
    const key = slug(skill.name);
    const first = this.#held.get(key);
    if (!first) {
      this.#held.set(key, skill);
      refuseOver(this.character.skills.push(skill), LIMITS.skills, 'skills for one character');
    } else if (first.total !== skill.total)
      this.report(
        `${quote(`${skill.name} ${signed(skill.total)}`)} disagrees with ${signed(first.total)}, which was kept.`,
      );
    return first ?? skill;
  }

  /** Sets an ability, a save, the race, size, speed, height or level, by its lower-case label. The first stands. */
  describe(label: string, value: unknown): void {
    const text = written(value);
    if (isNothing(text) || !isDetail(label)) return;
    if (!this.#set(label, text)) this.report(`${quote(text)} could not be read as ${label}.`);
  }

  #set(label: string, text: string): boolean {
    const { character } = this;
    if (label === 'race') return Boolean((character.race ??= shorten(text, LIMITS.name)));
    if (label === 'size') {
      const start = text.toLowerCase().replace(/[- ]sized?$/, '');
      return Boolean((character.size ??= SIZES.find((size) => size.startsWith(start))));
    }
    const amount = readNumber(label === 'speed' ? text.replace(/ ?(?:ft\.?|feet|['’])$/i, '') : text);
    if (amount === undefined) return false;
    const [ability, save] = [abilityNamed(label), saveNamed(label)];
    const measure = MEASURES.find((each) => each === label);
    if (ability && v.is(SheetSchema, { abilities: { [ability]: amount } }))
      (character.abilities ??= {})[ability] ??= amount;
    else if (save && v.is(SkillEntrySchema, { total: amount })) (character.saves ??= {})[save] ??= amount;
    else if (measure && v.is(SheetSchema, { [measure]: amount })) character[measure] ??= amount;
    // Programs write 0 for a height that was never filled in.
    else return measure === 'height' && amount === 0;
    return true;
  }
}
