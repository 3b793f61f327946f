import type { DmTable } from '@take-ten/table';

type Seat = DmTable['seats'][number];

/** A seat as the DM knows it, and what removing it would do. */
export function describeSeat(
  { id, kind, name, claim }: Seat,
  { characters, seats }: Pick<DmTable, 'characters' | 'seats'>,
): { name: string; loss: string } {
  const alike = seats.filter((seat) => seat.kind === kind);
  const number = alike.length > 1 ? ` ${alike.findIndex((seat) => seat.id === id) + 1}` : '';
  if (kind === 'DM')
    return {
      name: `DM’s device${number}`,
      loss: 'It is signed out, and every recovery link stops working. Make a new one afterwards.',
    };
  if (kind === 'DISPLAY') return { name: `Shared display${number}`, loss: 'It stops showing the table.' };
  if (claim) return { name: `A new phone for ${name}`, loss: 'It is turned away, having seen nothing.' };
  const played = characters.filter(({ seatId }) => seatId === id).map((character) => character.name);
  return {
    name: played.join(', ') || name,
    loss: 'Their phone is signed out and forgets the table. Their characters and rolls stay, marked as away, and you can let them back in later.',
  };
}
