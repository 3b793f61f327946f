import type { Roller } from '../dice.ts';
import type { Facts } from '../facts.ts';

/** Arithmetic that formulas cannot do. It reads the check's facts and returns further ones. */
export type Method = (facts: Facts, roll: Roller) => Facts;

export const METHODS = new Map<string, Method>([]);
