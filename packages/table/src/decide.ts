import { checked, CommandId } from './command.ts';
import { COMMANDS, type CommandName } from './commands.ts';
import { FORMAT, type TableEvent } from './event.ts';
import { emptyState, KINDS, type RecordKey, type TableState } from './records.ts';
import { Refusal, refuse } from './refusal.ts';
import { admit, type Admission } from './seats/admit.ts';
import { found, type Founding } from './settings/found.ts';
import { Turn, type Surroundings } from './turn.ts';

export interface SentCommand {
  name: CommandName;
  seatId: string;
  /** As it arrived, with its `id`. It is checked here. */
  input: unknown;
}

/** With `needs`, read those records from storage into `recalled` and decide again. */
export type Decision = { event: TableEvent } | { refusal: Refusal } | { needs: RecordKey[] };

function attempt(type: string, begin: () => Turn, run: (turn: Turn) => string | undefined): Decision {
  let turn: Turn | undefined;
  try {
    turn = begin();
    const recordId = run(turn) ?? null;
    if (turn.needs.length) return { needs: turn.needs };
    const { id, seat, now: at, changes } = turn;
    return { event: { format: FORMAT, id, type, seatId: seat?.id ?? null, at, recordId, changes } };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return turn?.needs.length ? { needs: turn.needs } : { refusal: error };
  }
}

/**
 * Works out what a command does, changing nothing. The caller must first have looked for an earlier event
 * with the same id: from the same seat it is the answer, and from another it is refused as ID_TAKEN.
 */
export function decide(
  state: TableState,
  { name, seatId, input }: SentCommand,
  around: Surroundings,
): Decision {
  const { seats, run } = COMMANDS[name];
  const begin = () => {
    const seat = state.seats.get(seatId) ?? refuse('UNAUTHENTICATED', 'This seat is no longer at the table.');
    if (!seats.includes(seat.kind))
      refuse(
        'FORBIDDEN',
        seat.kind === 'DISPLAY' ? 'A shared display only watches.' : 'Only the DM can do that.',
      );
    if (seat.claim && name !== 'leaveTable') refuse('FORBIDDEN', 'The DM has not let you in yet.');
    const { id } = checked(CommandId, input);
    if (KINDS.some((kind) => state[kind].has(id))) refuse('ID_TAKEN', 'That id has already been used.');
    return new Turn(state, id, seat, around);
  };
  return attempt(name, begin, (turn) => run(turn, input));
}

/** Seats a newcomer. `id` is fresh and public: it becomes a new character's id. */
export const decideAdmission = (state: TableState, id: string, admission: Admission, around: Surroundings) =>
  attempt(
    'admit',
    () => new Turn(state, id, null, around),
    (turn) => admit(turn, admission),
  );

/** The first event of a table, to be applied to `emptyState()`. */
export const decideFounding = (id: string, founding: Founding, around: Surroundings) =>
  attempt(
    'found',
    () => new Turn(emptyState(), id, null, around),
    (turn) => found(turn, founding),
  );
