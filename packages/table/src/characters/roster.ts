import { folded } from '@take-ten/rules';
import { name } from '@take-ten/rules/fields';
import { TABLE_LIMITS } from '../limits.ts';
import { refuse } from '../refusal.ts';
import { keepUnder, type Turn } from '../turn.ts';
import type { Character } from './character.ts';

export const CharacterName = name(60);

export const namesake = (turn: Turn, wanted: string): Character | undefined =>
  turn.all('characters').find((character) => folded(character.name) === folded(wanted));

export function createCharacter(turn: Turn, called: string, seatId: string | null): Character {
  keepUnder(turn.all('characters').length, TABLE_LIMITS.characters, 'characters at a table');
  const character = {
    id: turn.id,
    name: called,
    at: turn.now,
    seatId,
    away: false,
    sheet: {},
    edits: [],
    dmTotals: {},
  };
  turn.put('characters', character);
  return character;
}

export const charactersOf = (turn: Turn, seatId: string | undefined): Character[] =>
  turn
    .all('characters')
    .filter((character) => character.seatId === seatId)
    .sort((a, b) => a.at - b.at);

/** A phone with nobody left to play is signed out. */
export function vacateIfEmpty(turn: Turn, seatId: string | null): void {
  if (seatId && !charactersOf(turn, seatId).length) turn.remove('seats', seatId);
}

/** The character that the seat acts for: any for the DM, a player's own, and by default their first. */
export function actingFor(turn: Turn, characterId?: string | null): Character {
  if (!characterId)
    return charactersOf(turn, turn.seat?.id)[0] ?? refuse('BAD_INPUT', 'Say which character this is for.');
  const character = turn.need('characters', characterId);
  if (!turn.byDm && character.seatId !== turn.seat?.id)
    refuse('FORBIDDEN', `${character.name} is not your character.`);
  return character;
}

/** Those named, or else everyone who is not away. */
export function party(turn: Turn, ids?: string[] | null): Character[] {
  const chosen = ids
    ? [...new Set(ids)].map((id) => turn.need('characters', id))
    : turn
        .all('characters')
        .filter(({ away }) => !away)
        .sort((a, b) => a.at - b.at);
  return chosen.length ? chosen : refuse('BAD_INPUT', 'There is nobody to roll. Choose a character first.');
}
