import { isSealed } from '@take-ten/rules';
import { keepEffect } from '../effects/aftermath.ts';
import type { Turn } from '../turn.ts';
import { limitRetries, rememberTelling } from './attempts.ts';
import { tokenOf, type Check, type Entry, type Told } from './check.ts';
import { judgeEntry } from './judge.ts';

/** What a roller notices of a check that is not secret. It is told with the die, and kept true after. */
function noticed(turn: Turn, check: Check, { result, told }: Entry): Told | null {
  if (!result) return null;
  const verdict = check.pending ? undefined : result.verdict;
  return {
    at: told?.at ?? turn.now,
    words: verdict?.words ?? null,
    aloud: false,
    audience: 'TABLE',
    success: verdict ? verdict.success || (check.visibility !== 'OPEN' && !!verdict.misleads) : null,
  };
}

const silence = (turn: Turn): Told => ({
  at: turn.now,
  words: null,
  aloud: false,
  audience: 'ROLLER',
  success: null,
});

/** Saves a check, closing it once nothing more is awaited. Nothing is, of a character who has been removed. */
export function save(turn: Turn, check: Check): string {
  const entries = check.entries.map((entry) =>
    entry.told || turn.live('characters', entry.characterId) ? entry : { ...entry, told: silence(turn) },
  );
  const status = entries.every(({ told }) => told) ? 'CLOSED' : 'OPEN';
  turn.put('checks', check.status === 'CANCELLED' ? check : { ...check, entries, status });
  return check.id;
}

/**
 * Judges the entries of the characters named (by default, all), with all that follows, and saves the check.
 * `insist` is the DM's overruling of a limit on retries.
 */
export function settle(turn: Turn, check: Check, only?: string[], insist = false): string {
  const before = check.id === turn.id ? undefined : turn.find('checks', check.id);
  const entries = check.entries.map((old) => {
    if (only && !only.includes(old.characterId)) return old;
    const entry = limitRetries(turn, check, judgeEntry(check, old), insist);
    keepEffect(turn, check, entry, before);
    if (!isSealed(check.visibility))
      return entry.roll ? { ...entry, told: noticed(turn, check, entry) } : entry;
    const words = entry.result?.verdict?.words;
    const atOnce =
      turn.info.tellAtOnce && check.asked && check.visibility === 'SECRET' && entry.roll?.at === turn.now;
    return atOnce && words && !entry.told ? told(turn, check, entry, { words }) : entry;
  });
  return save(turn, { ...check, entries });
}

/** The entry once it is told, or with null, no longer told. A silent check speaks through a message. */
export function told(turn: Turn, check: Check, entry: Entry, telling: Partial<Told> | null): Entry {
  const next: Entry = {
    ...entry,
    told: telling && { ...silence(turn), ...telling },
  };
  if (check.visibility === 'SILENT') {
    const id = tokenOf(check, entry, 'message');
    // Recalled either way, so that a message told again is seen as a change to the first.
    const old = turn.find('messages', id);
    const { characterId, name } = entry;
    if (next.told?.words)
      turn.put('messages', {
        id,
        at: turn.now,
        characterId,
        name,
        audience: next.told.audience,
        words: next.told.words,
      });
    else if (old) turn.remove('messages', id);
  }
  rememberTelling(turn, check, next, entry.told);
  return next;
}

/** Stops waiting: no roll is awaited, and nothing more is told. */
export const dismiss = (turn: Turn, check: Check): string =>
  save(turn, {
    ...check,
    entries: check.entries.map((entry) => ({ ...entry, told: entry.told ?? silence(turn) })),
  });
