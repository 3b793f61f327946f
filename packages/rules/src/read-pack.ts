import * as v from 'valibot';
import { PackSchema, type Pack } from './declaration.ts';
import { describeIssue } from './fields.ts';
import type { Parsed } from './vocabulary.ts';

/** Checks a pack from outside. A refusal names the place and the cause. */
export function parsePack(raw: unknown): Parsed<Pack> {
  const parsed = v.safeParse(PackSchema, raw, { abortEarly: true });
  return parsed.success
    ? { ok: true, value: parsed.output }
    : { ok: false, error: describeIssue(parsed.issues[0]) };
}
