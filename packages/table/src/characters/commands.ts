import * as v from 'valibot';
import { SheetSchema, type Sheet } from '@take-ten/rules';
import { save } from '../checks/settle.ts';
import { checked, command, DM, DM_OR_PLAYER } from '../command.ts';
import { TABLE_LIMITS } from '../limits.ts';
import { refuse } from '../refusal.ts';
import { saveSession } from '../sessions/settle.ts';
import { described, Id, json, opaque, Switch } from '../shapes.ts';
import { keepUnder, type Turn } from '../turn.ts';
import type { Character } from './character.ts';
import { describeEdits } from './edits.ts';
import { patchSheet, type SheetPatch } from './patch.ts';
import {
  actingFor,
  CharacterName,
  charactersOf,
  createCharacter,
  namesake,
  vacateIfEmpty,
} from './roster.ts';

const EDITS_KEPT = 30;

function freeName(turn: Turn, wanted: string, holder?: Character): string {
  const other = namesake(turn, wanted);
  return other && other !== holder
    ? refuse('BAD_INPUT', `There is already a character called ${other.name}.`)
    : wanted.trim();
}

/** A player's edit is noted for the DM, and leaves alone the traits that only the DM gives. */
function withSheet(turn: Turn, character: Character, edited: Sheet): Character {
  if (turn.byDm) return { ...character, sheet: edited };
  const { book } = turn;
  const dmOnly = (id: string) => book.traits.get(id)?.dmOnly;
  const traits = [
    ...(edited.traits ?? []).filter((id) => !dmOnly(id)),
    ...(character.sheet.traits ?? []).filter(dmOnly),
  ];
  const sheet = traits.length || edited.traits ? { ...edited, traits } : edited;
  const text = describeEdits(book, character.sheet, sheet).join('; ').slice(0, TABLE_LIMITS.words);
  const edits = text ? [{ at: turn.now, text }, ...character.edits].slice(0, EDITS_KEPT) : character.edits;
  return { ...character, sheet, edits };
}

export const addCharacter = command({
  summary: 'Adds a character: a player’s familiar or cohort, or from the DM, someone with no phone.',
  seats: DM_OR_PLAYER,
  fields: { name: CharacterName, sheet: v.nullish(json(SheetSchema)) },
  run(turn, { name, sheet }) {
    const seatId = turn.byDm ? undefined : turn.seat?.id;
    keepUnder(
      charactersOf(turn, seatId).length,
      TABLE_LIMITS.charactersPerPlayer,
      'characters for one player',
    );
    const character = createCharacter(turn, freeName(turn, name), seatId ?? null);
    if (sheet) turn.put('characters', withSheet(turn, character, sheet));
    return character.id;
  },
});

export const updateCharacter = command({
  summary: 'Renames a character, marks it as away, or edits its sheet.',
  seats: DM_OR_PLAYER,
  fields: {
    characterId: v.nullish(Id),
    name: v.nullish(CharacterName),
    away: Switch,
    sheet: described('Replaces the whole sheet.', v.nullish(json(SheetSchema))),
    patch: described('A JSON merge patch of the sheet.', v.nullish(opaque<SheetPatch>())),
  },
  run(turn, { characterId, name, away, sheet, patch }) {
    const character = actingFor(turn, characterId);
    const edited = checked(SheetSchema, patchSheet(sheet ?? character.sheet, patch ?? {}));
    const called = name ? freeName(turn, name, character) : character.name;
    turn.put('characters', {
      ...withSheet(turn, character, edited),
      name: called,
      away: away ?? character.away,
    });
    const seat = character.seatId ? turn.live('seats', character.seatId) : undefined;
    if (seat?.name === character.name && called !== seat.name) turn.put('seats', { ...seat, name: called });
    return character.id;
  },
});

function dropCharacter(turn: Turn, characterId: string): string {
  const { seatId } = turn.need('characters', characterId);
  turn.remove('characters', characterId);
  for (const check of turn.all('checks'))
    if (check.entries.some((entry) => entry.characterId === characterId)) save(turn, check);
  for (const session of turn.all('sessions'))
    if ([...session.members, ...session.helpers].some((each) => each.characterId === characterId))
      saveSession(turn, session);
  for (const effect of turn.all('effects'))
    if (effect.characterId === characterId) turn.remove('effects', effect.id);
  for (const seat of turn.all('seats')) if (seat.claim === characterId) turn.remove('seats', seat.id);
  vacateIfEmpty(turn, seatId);
  return characterId;
}

export const removeCharacter = command({
  summary: 'Removes a character, and its seat if that has no other. Its history stays in the log.',
  seats: DM,
  fields: { characterId: Id },
  run: (turn, { characterId }) => dropCharacter(turn, characterId),
});

/** Removing a character closes its checks, and a player must not be left without the answer to a roll. */
function replaceable(turn: Turn, characterId: string, seatId: string): Character {
  const character = turn.need('characters', characterId);
  if (character.seatId !== seatId) refuse('BAD_INPUT', 'The character to be replaced is not that phone’s.');
  const entries = turn.all('checks').flatMap((check) => (check.visibility === 'SILENT' ? [] : check.entries));
  if (entries.some((entry) => entry.characterId === characterId && entry.roll && !entry.told))
    refuse('NOT_READY', `${character.name} has a roll waiting. Tell it first.`);
  return character;
}

export const handOver = command({
  summary: 'Gives a character to a player’s seat. Its old seat is removed, if that has no other.',
  seats: DM,
  fields: {
    characterId: Id,
    seatId: Id,
    replacing: described('One of the seat’s own characters, to be removed.', v.nullish(Id)),
  },
  run(turn, { characterId, seatId, replacing }) {
    const character = turn.need('characters', characterId);
    const seat = turn.need('seats', seatId);
    if (seat.kind !== 'PLAYER' || seat.claim)
      refuse('BAD_INPUT', 'Only a player who has been let in can be given a character.');
    const kept = charactersOf(turn, seatId).filter(({ id }) => id !== replacing);
    if (character.seatId === seatId) refuse('ENDED', `That phone already plays ${character.name}.`);
    const replaced = replacing ? replaceable(turn, replacing, seatId) : undefined;
    keepUnder(kept.length, TABLE_LIMITS.charactersPerPlayer, 'characters for one player');

    turn.put('characters', { ...character, seatId, away: false });
    vacateIfEmpty(turn, character.seatId);
    if (replaced) dropCharacter(turn, replaced.id);
    if (replaced?.name === seat.name || !kept.length) turn.put('seats', { ...seat, name: character.name });
    return characterId;
  },
});
