import type { Parsed } from './vocabulary.ts';

/** Rolls one die: a whole number from 1 to `sides`. */
export type Roller = (sides: number) => number;

/** `count` dice of `sides`, multiplied by `times`. A plain number has no dice and is `times` itself. */
export interface DiceTerm {
  count: number;
  sides: number;
  times: number;
}
export interface Dice {
  terms: DiceTerm[];
}
export interface DiceError {
  message: string;
  /** Where in the text the fault lies, from 0. */
  position: number;
}

export const DICE_LIMITS = { length: 200, count: 1000, sides: 1000, number: 1_000_000 } as const;

const SIGNS = /(?:[-+−–—]\s*)*/y;
const ATOM = /(\d*)\s*d\s*(\d+|%)|(\d{1,3}(?:,\d{3})+(?!\d)|\d+)/iy;
const TIMES = /[x×*]/iy;
const OPEN = /\(/y;
const CLOSE = /\)/y;
const SPACE = /\s*/y;

/** A reading in progress. Only its first fault is kept, and after that nothing more is read. */
interface Reading {
  text: string;
  position: number;
  dice: number;
  error?: DiceError;
}

function fail(reading: Reading, message: string, position = reading.position): DiceTerm[] {
  reading.error ??= { message: `${message} (at character ${position + 1}).`, position };
  return [];
}

/** Takes the pattern and any space after it. */
function take(reading: Reading, pattern: RegExp): RegExpExecArray | null {
  pattern.lastIndex = reading.position;
  const match = reading.error ? null : pattern.exec(reading.text);
  if (match) {
    SPACE.lastIndex = pattern.lastIndex;
    SPACE.test(reading.text);
    reading.position = SPACE.lastIndex;
  }
  return match;
}

const plain = (times: number): DiceTerm => ({ count: 0, sides: 0, times });
const constantOf = (terms: DiceTerm[]) =>
  terms.reduce((sum, { count, times }) => (count ? sum : sum + times), 0);
const hasDice = (terms: DiceTerm[]) => terms.some(({ count }) => count);

function scaled(terms: DiceTerm[], factor: number): DiceTerm[] {
  for (const term of terms) term.times = term.times * factor || 0;
  return terms;
}

const bounded = (reading: Reading, terms: DiceTerm[], start: number) =>
  terms.every(({ times }) => Math.abs(times) <= DICE_LIMITS.number)
    ? terms
    : fail(reading, 'Numbers can be at most 1,000,000', start);

function readAtom(reading: Reading): DiceTerm[] {
  const start = reading.position;
  const atom = take(reading, ATOM);
  if (!atom) {
    if (!take(reading, OPEN)) return fail(reading, 'Expected a number or dice such as 2d6');
    const terms = readSum(reading);
    return take(reading, CLOSE) ? terms : fail(reading, 'Expected a closing bracket');
  }
  if (atom[3]) return bounded(reading, [plain(Number(atom[3].replaceAll(',', '')))], start);
  const { count: mostDice, sides: mostSides } = DICE_LIMITS;
  const count = atom[1] ? Number(atom[1]) : 1;
  const sides = atom[2] === '%' ? 100 : Number(atom[2]);
  reading.dice += count;
  if (count < 1 || reading.dice > mostDice) return fail(reading, `Roll from 1 to ${mostDice} dice`, start);
  if (sides < 1 || sides > mostSides) return fail(reading, `A die has from 1 to ${mostSides} sides`, start);
  return [{ count, sides, times: 1 }];
}

function readProduct(reading: Reading): DiceTerm[] {
  const start = reading.position;
  let terms = readAtom(reading);
  while (take(reading, TIMES)) {
    const second = reading.position;
    const other = readAtom(reading);
    if (hasDice(terms) && hasDice(other))
      return fail(reading, 'Dice can be multiplied only by a number', second);
    terms = bounded(
      reading,
      hasDice(other) ? scaled(other, constantOf(terms)) : scaled(terms, constantOf(other)),
      start,
    );
  }
  return terms;
}

/** The dice in the order written, and then the plain numbers as one. */
function readSum(reading: Reading): DiceTerm[] {
  const start = reading.position;
  const terms: DiceTerm[] = [];
  let constant = 0;
  let signs = take(reading, SIGNS)?.[0] ?? '';
  do {
    const negative = signs !== '+' && signs.replace(/[+\s]/g, '').length % 2;
    for (const term of scaled(readProduct(reading), negative ? -1 : 1))
      if (term.count) terms.push(term);
      else constant += term.times;
    signs = take(reading, SIGNS)?.[0] ?? '';
  } while (signs);
  if (constant || !terms.length) terms.push(plain(constant));
  return bounded(reading, terms, start);
}

/** Reads dice as people type them: `2d6+3`, `1D20 – 5`, `1d4 x 1,000`, `(2d6+3)*10`, `d%`. */
export function parseDice(text: string): Parsed<Dice, DiceError> {
  const { length } = DICE_LIMITS;
  const reading: Reading = { text, position: 0, dice: 0 };
  if (text.length > length) fail(reading, `Dice can be at most ${length} characters long`, length);
  take(reading, SPACE);
  const terms = readSum(reading);
  if (reading.position < text.length) fail(reading, 'Expected + or − here');
  return reading.error ? { ok: false, error: reading.error } : { ok: true, value: { terms } };
}

export function makeDice({ terms }: Dice): string {
  return terms
    .map(({ count, sides, times }, index) => {
      const sign = times < 0 ? '-' : index ? '+' : '';
      const size = Math.abs(times);
      return sign + (count ? `${count}d${sides}${size === 1 ? '' : `×${size}`}` : size);
    })
    .join('');
}

export function rollDice({ terms }: Dice, roll: Roller): { total: number; faces: number[] } {
  const faces: number[] = [];
  let total = 0;
  for (const { count, sides, times } of terms) {
    if (!count) total += times;
    for (let n = 0; n < count; n++) {
      const face = roll(sides);
      faces.push(face);
      total += face * times;
    }
  }
  return { total, faces };
}

/** Unbiased dice from a source of random bits, such as the platform's `getRandomValues`. */
export function rollerFrom(fill: (pool: Uint32Array<ArrayBuffer>) => unknown): Roller {
  const pool = new Uint32Array(256);
  let next = pool.length;
  return (sides) => {
    const fair = 2 ** 32 - (2 ** 32 % sides);
    for (;;) {
      if (next === pool.length) {
        fill(pool);
        next = 0;
      }
      const bits = pool[next++] ?? 0;
      if (bits < fair) return (bits % sides) + 1;
    }
  };
}
