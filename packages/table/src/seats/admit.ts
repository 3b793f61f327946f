import * as v from 'valibot';
import { CharacterName, createCharacter, namesake } from '../characters/roster.ts';
import { checked } from '../command.ts';
import { TABLE_LIMITS } from '../limits.ts';
import { refuse } from '../refusal.ts';
import { keepUnder, type Turn } from '../turn.ts';

export type Admission = { seatId: string } & ({ kind: 'DM' | 'DISPLAY' } | { kind: 'PLAYER'; name: string });

const NAMES = { DM: 'DM', DISPLAY: 'Shared display' };
const Joining = v.object({ name: CharacterName });

/** Returns a player's character. Giving the name of one who is already here asks the DM for it. */
export function admit(turn: Turn, admission: Admission): string | undefined {
  const { kind, seatId: id } = admission;
  const name = admission.kind === 'PLAYER' ? checked(Joining, admission).name.trim() : NAMES[admission.kind];
  const claimed = kind === 'PLAYER' ? namesake(turn, name) : undefined;
  if (turn.info.locked && kind !== 'DM' && !claimed)
    refuse('TABLE_LOCKED', 'This table is closed to newcomers. Ask the DM to open it.');

  // The DM's devices are counted apart, so that a full table cannot shut its DM out.
  const seats = turn.all('seats').filter((seat) => (seat.kind === 'DM') === (kind === 'DM'));
  keepUnder(seats.length, TABLE_LIMITS.seats, 'seats at a table');
  if (claimed)
    keepUnder(
      seats.filter(({ claim }) => claim).length,
      TABLE_LIMITS.waitingSeats,
      'people waiting to be let in',
    );

  turn.put('seats', { id, kind, name: claimed?.name ?? name, at: turn.now, claim: claimed?.id ?? null });
  return kind === 'PLAYER' ? (claimed ?? createCharacter(turn, name, id)).id : undefined;
}
