// The figures of the complex-check tables. Presets and the rulebook page both read them here.
import { SECONDS } from '../vocabulary.ts';

/** Each band runs from its figure up to the next band's. */
export const COMPLEXITIES = [
  { from: 2, label: 'Slight' },
  { from: 4, label: 'Ordinary' },
  { from: 7, label: 'Good' },
  { from: 10, label: 'Amazing' },
] as const;

/** Successes by the item's DC, in bands. Prices here and below are in copper. */
export const COMPLEX_CRAFT = {
  bands: [
    { from: 0, successes: 1 },
    { from: 10, successes: 3 },
    { from: 15, successes: 5 },
    { from: 20, successes: 7 },
    { from: 25, successes: 10 },
  ],
  dailyUpTo: 100,
} as const;

export const COMPLEX_TRAP = {
  freeSuccesses: 2,
  costPerSuccess: 25_000,
  /** From this many successes the Challenge Rating rises by 1. */
  harderFrom: 6,
  /** Traps that spring early. */
  touchy: [
    { failures: 2, cost: 50_000, cr: 1 },
    { failures: 1, cost: 150_000, cr: 1 },
  ],
} as const;

export const COMPLEX_TRAINING = [
  { purpose: 'Combat riding', weeks: 6, dc: 20 },
  { purpose: 'Fighting', weeks: 3, dc: 20 },
  { purpose: 'Guarding', weeks: 4, dc: 20 },
  { purpose: 'Heavy labor', weeks: 2, dc: 15 },
  { purpose: 'Hunting', weeks: 6, dc: 20 },
  { purpose: 'Performance', weeks: 4, dc: 15 },
  { purpose: 'Riding', weeks: 3, dc: 15 },
] as const;

export const COMPLEX_LOCKS = [
  { quality: 'Very simple', dc: 20, successes: 2, price: 2500 },
  { quality: 'Very simple', dc: 20, successes: 3, price: 3000 },
  { quality: 'Average', dc: 25, successes: 4, price: 5000 },
  { quality: 'Average', dc: 25, successes: 5, price: 6000 },
  { quality: 'Average', dc: 25, successes: 6, price: 7000 },
  { quality: 'Good', dc: 30, successes: 7, price: 10_000 },
  { quality: 'Good', dc: 30, successes: 8, price: 12_000 },
  { quality: 'Good', dc: 30, successes: 9, price: 14_000 },
  { quality: 'Amazing', dc: 40, successes: 10, price: 20_000 },
] as const;

export const KNOCK_SUCCESSES = 6;

/** `seconds` is what the whole check buys, not each roll. */
export const COMPLEX_SWIMS = [
  { water: 'Calm', dc: 12, successes: 2, seconds: SECONDS.hour },
  { water: 'Rough', dc: 18, successes: 4, seconds: 30 * SECONDS.minute },
  { water: 'Stormy', dc: 25, successes: 8, seconds: 10 * SECONDS.minute },
] as const;

export const COMPLEX_SCRIPTS = {
  pagesPerSuccess: 10,
  kinds: [
    { writing: 'Simple message', dc: 20 },
    { writing: 'Standard text', dc: 25 },
    { writing: 'Intricate, exotic or very old', dc: 30 },
  ],
} as const;

/** Fewer leads than this are better followed with simple checks. */
export const FEWEST_LEADS = 6;
