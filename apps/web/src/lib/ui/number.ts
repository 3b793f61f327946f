import type { Parsed } from '@take-ten/rules';

/** Reads a number as typed into a field: `+4`, `– 2`, `4,5`. An empty field is null. */
export function parseNumber(typed: string, { min = -999, max = 999, step = 1 }): Parsed<number | null> {
  const text = typed
    .replace(/\s/g, '')
    .replace(/^[−–—]/, '-')
    .replace(/,(?=\d$)/, '.');
  if (!text) return { ok: true, value: null };
  const value = /^[-+]?\d*\.?\d+$/.test(text) ? Number(text) : NaN;
  if (value >= min && value <= max && value % step === 0) return { ok: true, value: value || 0 };
  return {
    ok: false,
    error: `Enter a ${step === 1 ? 'whole' : 'whole or half'} number from ${min} to ${max}.`,
  };
}
