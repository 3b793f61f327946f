import { isSealed, type Aftermath, type Modifier } from '@take-ten/rules';
import type { Check, Entry } from '../checks/check.ts';
import type { Turn } from '../turn.ts';

/** A roll that is kept, as the number that observers must beat. */
export interface Standing {
  checkId: string;
  task: string;
  total: number;
  /** Seconds between tests, and the game time of the next. */
  every: number | null;
  dueAt: number | null;
}

export interface Effect {
  id: string;
  at: number;
  characterId: string;
  name: string;
  text: string | null;
  modifiers: Modifier[];
  trait: string | null;
  /** Only the DM knows of it. So is whatever comes of a secret or silent roll, which it would betray. */
  secret: boolean;
  /** Its whole length, and the game time when it ends. Null where it lasts until it is ended. */
  seconds: number | null;
  endsAt: number | null;
  standing: Standing | null;
}

export const lasting = (turn: Turn, seconds?: number | null): Pick<Effect, 'seconds' | 'endsAt'> =>
  seconds ? { seconds, endsAt: turn.info.clock + seconds } : { seconds: null, endsAt: null };

/** A standing roll goes by what it is of, which only the DM sees. */
export const textOf = ({ subject }: Check, { text, stands }: Aftermath): string | null =>
  text ?? (stands && subject ? `“${subject}”.` : null);

export function effectOf(turn: Turn, id: string, check: Check, entry: Entry, aftermath: Aftermath): Effect {
  const { name, modifiers, seconds, stands, every = null } = aftermath;
  const total = entry.result?.total ?? 0;
  return {
    id,
    at: turn.now,
    characterId: entry.characterId,
    name,
    text: textOf(check, aftermath),
    modifiers,
    trait: null,
    // That a roll stands can turn on an observer whom the roller knows nothing of.
    secret: isSealed(check.visibility) || !!stands,
    ...lasting(turn, seconds),
    standing: stands
      ? { checkId: check.id, task: check.rule.ref, total, every, dueAt: every && turn.info.clock + every }
      : null,
  };
}
