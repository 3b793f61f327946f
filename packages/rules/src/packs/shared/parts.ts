// Pieces that many declarations are made from.
import type { Input, Outcome } from '../../declaration.ts';

export const PASS = { margin: { min: 0 } };
export const FAIL = { margin: { max: -1 } };
export const BAD_FAIL = { margin: { max: -5 } };

export const pass = (label: string, words: string, more?: Partial<Outcome>): Outcome => ({
  id: 'success',
  label,
  when: PASS,
  success: true,
  words,
  ...more,
});

export const fail = (label: string, words: string, more?: Partial<Outcome>): Outcome => ({
  id: 'failure',
  label,
  when: FAIL,
  success: false,
  words,
  ...more,
});

/** A tool's +2, ticked for whoever carries it. It bears the gear's name, so that the two count once. */
export const carried = (trait: string, label: string, id = 'kit'): Input => ({
  kind: 'flag',
  id,
  label,
  from: `has:${trait}`,
  type: 'circumstance',
  bonus: 2,
});

/** A number that adds to the DC point for point. */
export const addsToDc = (id: string, label: string, max: number, usual?: number): Input => ({
  kind: 'number',
  id,
  label,
  min: 0,
  max,
  dc: 1,
  main: true,
  ...(usual !== undefined && { default: usual }),
});
