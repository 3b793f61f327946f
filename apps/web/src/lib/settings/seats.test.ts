import { expect, test } from 'vitest';
import { describeSeat } from './seats.ts';

test('seats are named by whom they play, and devices of one kind are numbered', () => {
  const seats = [
    { id: 'a', kind: 'DM', name: 'DM' },
    { id: 'b', kind: 'PLAYER', name: 'Old name' },
    { id: 'c', kind: 'DM', name: 'DM' },
    { id: 'd', kind: 'DISPLAY', name: 'Shared display' },
    { id: 'e', kind: 'PLAYER', name: 'Vex', claim: 'vex' },
  ];
  const characters = ['Vex', 'Raven'].map((name) => ({ name, seatId: 'b' }));
  expect(seats.map((seat) => describeSeat(seat, { seats, characters }).name)).toEqual([
    'DM’s device 1',
    'Vex, Raven',
    'DM’s device 2',
    'Shared display',
    'A new phone for Vex',
  ]);
});
