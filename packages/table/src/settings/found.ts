import * as v from 'valibot';
import { DEFAULT_PACKS, OPTIONAL_PACKS, packIdsFor, type Edition } from '@take-ten/rules';
import { list, name } from '@take-ten/rules/fields';
import { checked } from '../command.ts';
import { refuse } from '../refusal.ts';
import { admit } from '../seats/admit.ts';
import { EditionShape } from '../shapes.ts';
import type { Turn } from '../turn.ts';
import { INFO } from './info.ts';

export const PackIds = list(name(100), 50);

export const FoundingFields = v.object({
  name: name(),
  edition: v.nullish(EditionShape),
  packs: v.nullish(PackIds),
});
export type Founding = v.InferInput<typeof FoundingFields> & { joinCode: string; seatId: string };

export function chosenPacks(edition: Edition, ids: string[]): string[] {
  const chosen = packIdsFor(edition, ids).slice(1);
  const stray = ids.find((id) => !chosen.includes(id));
  if (stray === undefined) return chosen;
  const known = OPTIONAL_PACKS.find(({ id }) => id === stray);
  return refuse(
    'BAD_INPUT',
    known ? `${known.name} is for the other edition.` : `There is no pack called “${stray}”.`,
  );
}

export function found(turn: Turn, founding: Founding): string {
  const input = checked(FoundingFields, founding);
  const edition = input.edition ?? 'V3_5';
  turn.put('info', {
    id: INFO,
    name: input.name.trim(),
    joinCode: founding.joinCode,
    edition,
    packs: chosenPacks(edition, input.packs ?? DEFAULT_PACKS[edition]),
    locked: false,
    typedDice: true,
    tellAtOnce: false,
    charts: false,
    clock: 0,
    scene: 1,
  });
  admit(turn, { kind: 'DM', seatId: founding.seatId });
  return INFO;
}
