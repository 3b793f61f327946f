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

const SIGNS = /\s*((?:[-+−–—]\s*)*)/y;
const TERM = /(\d*)\s*d\s*(\d+|%)|(\d+)/iy;
const TIMES = /\s*[x×*]\s*(\d*)/iy;

function at(pattern: RegExp, text: string, position: number): RegExpExecArray | null {
  pattern.lastIndex = position;
  return pattern.exec(text);
}

const fault = (message: string, position: number): Parsed<Dice, DiceError> => ({
  ok: false,
  error: { message: `${message} (at character ${position + 1}).`, position },
});

/** Reads dice as people type them: `2d6+3`, `1D20 – 5`, `1d3 x 10`, `d%`. */
export function parseDice(input: string): Parsed<Dice, DiceError> {
  const { length, count: mostDice, sides: mostSides, number: largest } = DICE_LIMITS;
  if (input.length > length) return fault(`Dice can be at most ${length} characters long`, length);
  const text = input.trimEnd();
  const terms: DiceTerm[] = [];
  let position = 0;
  let constant = 0;
  let dice = 0;
  do {
    const [gap = '', signs = ''] = at(SIGNS, text, position) ?? [];
    if (position > 0 && !signs) return fault('Expected + or − here', position + gap.length);
    position += gap.length;
    const term = at(TERM, text, position);
    if (!term) return fault('Expected a number or dice such as 2d6', position);
    const start = position;
    position += term[0].length;

    let times = (term[3] ? Number(term[3]) : 1) * (signs.replace(/[+\s]/g, '').length % 2 ? -1 : 1);
    const factor = at(TIMES, text, position);
    if (factor) {
      position += factor[0].length;
      if (!factor[1]) return fault('Expected a number to multiply by', position);
      times *= Number(factor[1]);
    }
    if (!(Math.abs(times) <= largest)) return fault('Numbers can be at most 1,000,000', start);

    if (term[3]) constant += times;
    else {
      const count = term[1] ? Number(term[1]) : 1;
      const sides = term[2] === '%' ? 100 : Number(term[2]);
      dice += count;
      if (count < 1 || dice > mostDice) return fault(`Roll from 1 to ${mostDice} dice`, start);
      if (sides < 1 || sides > mostSides) return fault(`A die has from 1 to ${mostSides} sides`, start);
      terms.push({ count, sides, times });
    }
  } while (position < text.length);
  if (constant || !terms.length) terms.push({ count: 0, sides: 0, times: constant });
  return { ok: true, value: { terms } };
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
