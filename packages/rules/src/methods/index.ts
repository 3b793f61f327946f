import type { Roller } from '../dice.ts';
import type { Facts } from '../facts.ts';
import { jumpDistance } from './jump.ts';
import { lostArt, svartiOnly } from './svarti.ts';

/** Arithmetic that formulas cannot do. It reads the check's facts and returns further ones. */
export type Method = (facts: Facts, roll: Roller) => Facts;

export const METHODS = new Map<string, Method>([
  ['jump-distance', jumpDistance],
  ['lost-art', lostArt],
  ['svarti-only', svartiOnly],
]);
