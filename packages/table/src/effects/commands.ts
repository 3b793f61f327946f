import * as v from 'valibot';
import { ModifierSchema, SECONDS } from '@take-ten/rules';
import { list, name, Slug, whole } from '@take-ten/rules/fields';
import { actingFor } from '../characters/roster.ts';
import { CharacterIds } from '../checks/fields.ts';
import { command, DM, DM_OR_PLAYER } from '../command.ts';
import { TABLE_LIMITS } from '../limits.ts';
import { refuse } from '../refusal.ts';
import { described, Id, json } from '../shapes.ts';
import { keepUnder, missing } from '../turn.ts';
import { passTime } from './clock.ts';
import { lasting } from './effect.ts';

const Seconds = whole(1, 1_000_000_000);

export const addEffect = command({
  summary: 'Puts a condition, a spell or a named bonus on characters.',
  seats: DM_OR_PLAYER,
  fields: {
    characterIds: CharacterIds,
    trait: described('The id of a condition or spell in the rules.', v.nullish(Slug)),
    name: v.nullish(name()),
    modifiers: v.nullish(json(list(ModifierSchema, 10))),
    seconds: described('With none, it lasts until it is ended.', v.nullish(Seconds)),
    secret: described('From the DM: the players never see it.', v.nullish(v.boolean())),
  },
  run(turn, input) {
    const trait = input.trait ? turn.book.traits.get(input.trait) : undefined;
    if (input.trait && trait?.kind !== 'condition' && trait?.kind !== 'spell')
      refuse('BAD_INPUT', `This table’s rules have no condition or spell called “${input.trait}”.`);
    if (!turn.byDm && (input.secret || trait?.dmOnly)) refuse('FORBIDDEN', 'Only the DM can do that.');
    const secret = input.secret ?? false;
    for (const { id: characterId } of [...new Set(input.characterIds)].map((id) => actingFor(turn, id))) {
      const alike = turn
        .all('effects')
        .filter((effect) => effect.characterId === characterId && effect.secret === secret);
      keepUnder(alike.length, TABLE_LIMITS.effectsPerCharacter, 'effects on a character');
      turn.put('effects', {
        id: `effect:${turn.id}:${characterId}`,
        at: turn.now,
        characterId,
        name: input.name ?? trait?.name ?? refuse('BAD_INPUT', 'Give the effect a name.'),
        text: trait?.summary ?? null,
        modifiers: input.modifiers ?? trait?.modifiers ?? [],
        trait: trait?.id ?? null,
        secret,
        ...lasting(turn, input.seconds),
        standing: null,
      });
    }
    return undefined;
  },
});

export const endEffect = command({
  summary: 'Ends an effect.',
  seats: DM_OR_PLAYER,
  fields: { effectId: Id },
  run(turn, { effectId }) {
    const { secret, characterId } = turn.need('effects', effectId);
    if (!turn.byDm && (secret || turn.live('characters', characterId)?.seatId !== turn.seat?.id))
      missing('effects');
    turn.remove('effects', effectId);
    return effectId;
  },
});

export const advanceClock = command({
  summary: 'Moves game time on, ending the effects that run out.',
  seats: DM,
  fields: { seconds: Seconds },
  run(turn, { seconds }) {
    passTime(turn, seconds);
    return undefined;
  },
});

export const newScene = command({
  summary: 'Ends every effect of an hour or less, and allows once-a-scene tasks again.',
  seats: DM,
  fields: {},
  run(turn) {
    turn.put('info', { ...turn.info, scene: turn.info.scene + 1 });
    for (const { id, seconds } of turn.all('effects'))
      if (seconds && seconds <= SECONDS.hour) turn.remove('effects', id);
    return undefined;
  },
});
