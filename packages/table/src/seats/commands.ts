import { vacateIfEmpty } from '../characters/roster.ts';
import { command, DM } from '../command.ts';
import { refuse } from '../refusal.ts';
import { Id } from '../shapes.ts';
import type { Turn } from '../turn.ts';
import { movingWith, SEAT_KINDS } from './seat.ts';

function vacate(turn: Turn, seatId: string): string {
  turn.remove('seats', turn.need('seats', seatId).id);
  for (const character of turn.all('characters'))
    if (character.seatId === seatId) turn.put('characters', { ...character, seatId: null, away: true });
  return seatId;
}

export const approveSeat = command({
  summary:
    'Gives a waiting seat the character that it asked for. The one that a seat is named for brings the rest of that seat’s.',
  seats: DM,
  fields: { seatId: Id },
  run(turn, { seatId }) {
    const seat = turn.need('seats', seatId);
    const claimed = turn.need('characters', seat.claim ?? refuse('ENDED', `${seat.name} is already in.`));
    for (const character of movingWith(claimed, turn.all('characters'), turn.all('seats')))
      turn.put('characters', { ...character, seatId, away: false });
    vacateIfEmpty(turn, claimed.seatId);
    turn.put('seats', { ...seat, name: claimed.name, claim: null });
    return seatId;
  },
});

export const removeSeat = command({
  summary: 'Removes a seat, or turns a waiting one away. Its characters stay, marked as away.',
  seats: DM,
  fields: { seatId: Id },
  run: (turn, { seatId }) => vacate(turn, seatId),
});

export const leaveTable = command({
  summary: 'Gives up the calling seat.',
  seats: SEAT_KINDS,
  fields: {},
  run: (turn) => (turn.seat ? vacate(turn, turn.seat.id) : undefined),
});
