import { endingOf, isSealed } from '@take-ten/rules';
import type { Telling } from '../checks/tell.ts';
import { refuse } from '../refusal.ts';
import type { Turn } from '../turn.ts';
import { progressOf, type Session } from './session.ts';
import { running, saveSession } from './settle.ts';

/** Tells a hidden ending, once. */
export function tellSession(turn: Turn, { id }: Session, input: Telling): string {
  const session = running(turn, id);
  const { plan, visibility } = session;
  const { track } = progressOf(session);
  const ending = endingOf(plan, track) ?? refuse('NOT_READY', 'That complex check has not ended yet.');
  return saveSession(turn, {
    ...session,
    told: {
      at: turn.now,
      words: input.aloud ? null : (input.words ?? (input.nothing ? plan.consequence : ending)),
      aloud: input.aloud ?? false,
      audience: input.audience ?? (isSealed(visibility) ? 'ROLLER' : 'TABLE'),
      won: track.status === 'won',
    },
  });
}
