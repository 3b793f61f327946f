import * as v from 'valibot';
import {
  aptitudeOf,
  breakdownOf,
  causeOfFailure,
  drawFate,
  findSkill,
  entryOf,
  type Aptitude,
  type Opponent,
  type Rule,
} from '@take-ten/rules';
import { Bonus, list, name, whole } from '@take-ten/rules/fields';
import { sheetForDm, type Character } from '../characters/character.ts';
import { TABLE_LIMITS } from '../limits.ts';
import { refuse } from '../refusal.ts';
import { described, named, Switch } from '../shapes.ts';
import type { Turn } from '../turn.ts';
import type { Help, Roll } from './check.ts';

export const Face = whole(1, 20);

export const castFields = {
  d20: described('The face of a real die. Without it, the server rolls.', v.nullish(Face)),
  take: described(
    '10 or 20, in place of a roll.',
    v.nullish(v.pipe(whole(10, 20), v.values([10, 20], 'must be 10 or 20'))),
  ),
  modifier: described('Stands in for the sheet, as a trained total.', v.nullish(Bonus)),
  extra: described('A bonus or penalty for this roll only.', v.nullish(Bonus)),
  ticks: described('The conditional bonuses that apply.', v.nullish(list(name(120), 40))),
};
export type Cast = v.InferOutput<v.ObjectSchema<typeof castFields, undefined>>;

/** What is being rolled, and on what terms. */
export interface Occasion {
  skillKey: string;
  skillName: string;
  /** Players may not see the die. */
  sealed: boolean;
  take10: boolean;
  take20: boolean;
  /** A helper must be able to read. */
  reads?: boolean;
}

export function aptitudeFor(
  turn: Turn,
  character: Character,
  occasion: Occasion,
  { modifier, ticks }: Cast,
  withSecrets = true,
): Aptitude {
  const { skillKey: key, skillName, sealed } = occasion;
  const { book } = turn;
  // A check outlives the pack that its skill came from.
  const keyed = findSkill(book, key) ?? { key, name: skillName, skill: { id: key, name: skillName } };
  const held = sealed ? sheetForDm(character) : character.sheet;
  const entry = { expert: entryOf(held, key).expert, total: modifier ?? 0, trained: true };
  const sheet = typeof modifier === 'number' ? { ...held, skills: { ...held.skills, [key]: entry } } : held;
  const influences = turn
    .all('effects')
    .filter(({ characterId, secret }) => characterId === character.id && (withSecrets || !secret));
  influences.sort((a, b) => a.at - b.at);
  return aptitudeOf(book, sheet, keyed, { influences, ticks: ticks ?? [] });
}

/** Makes one roll for a character. `purpose` tells apart several in one command. */
export function cast(
  turn: Turn,
  character: Character,
  occasion: Occasion,
  input: Cast = {},
  purpose = '',
): Roll {
  const { d20, take } = input;
  const { byDm } = turn;
  if (d20 && take) refuse('BAD_INPUT', `Give a die or take ${take}, not both.`);
  if (!byDm && d20 && !turn.info.typedDice)
    refuse('NOT_ALLOWED', 'The DM has turned real dice off. Tap Roll instead.');
  if (!byDm && take && !(take === 10 ? occasion.take10 : occasion.take20))
    refuse('NOT_ALLOWED', `You cannot take ${take} on this.`);

  const dice = turn.dice(`${occasion.sealed ? 'secret' : 'open'} d20 ${character.name} ${purpose}`);
  // A player's own die is turned by a hidden, uniform amount: the odds stay, and the face tells them nothing.
  const typed = d20 && occasion.sealed && !byDm ? ((d20 + dice(20) - 1) % 20) + 1 : d20;
  return {
    at: turn.now,
    byDm,
    method: take ? (take === 10 ? 'TAKE_10' : 'TAKE_20') : d20 ? 'TYPED' : 'ROLLED',
    die: take ?? typed ?? dice(20),
    aptitude: aptitudeFor(turn, character, occasion, input),
    extra: input.extra ?? 0,
    fate: drawFate(turn.dice(`secret fate ${character.name} ${purpose}`)),
  };
}

/** Refuses a player whose own sheet says that they lack the ranks that a skill needs. */
export function needTraining(
  turn: Turn,
  character: Character,
  { skillKey, skillName }: Rule,
  modifier: Cast['modifier'],
  deed: string,
): void {
  const { ranks, trained } = entryOf(character.sheet, skillKey);
  const untrained = typeof modifier !== 'number' && (ranks === undefined ? trained === false : ranks < 1);
  if (!turn.byDm && untrained && findSkill(turn.book, skillKey)?.skill.untrained === false)
    refuse('NOT_ALLOWED', `${character.name} needs ranks in ${skillName} to ${deed}.`);
}

/** One roll to aid another. A helper cannot take 10. */
export function castHelp(
  turn: Turn,
  helper: Character,
  occasion: Occasion,
  { d20, modifier }: Cast = {},
  purpose = '',
): Help {
  const { die } = cast(turn, helper, occasion, { d20, modifier }, `aid ${purpose}`);
  // Whether help succeeded shows in an open total, so a secret effect on the helper must not sway it.
  const aptitude = aptitudeFor(turn, helper, occasion, { modifier }, occasion.sealed);
  return {
    characterId: helper.id,
    name: helper.name,
    die,
    total: die + breakdownOf(aptitude).total,
    failsFor: causeOfFailure(occasion, aptitude),
  };
}

export const Opponents = list(
  named(
    'OpponentInput',
    v.object({
      name: name(),
      modifier: Bonus,
      take10: Switch,
      d20: v.nullish(Face),
      score: described('Their key ability’s score, for ties in 3.0.', v.nullish(whole(0, 200))),
    }),
  ),
  TABLE_LIMITS.opponents,
);

export const castOpponents = (
  turn: Turn,
  opponents: v.InferOutput<typeof Opponents>,
  calm = false,
): Opponent[] =>
  opponents.map(({ name: called, modifier, take10, d20, score }, index) => ({
    name: called,
    modifier,
    die: d20 ?? ((take10 ?? calm) ? 10 : turn.dice(`secret opponent ${index}`)(20)),
    score: score ?? undefined,
  }));
