import * as v from 'valibot';
import { counted, ModifierSchema, SECONDS } from '@take-ten/rules';
import { list, name, Slug, whole } from '@take-ten/rules/fields';
import { actingFor } from '../characters/roster.ts';
import { CharacterIds } from '../checks/fields.ts';
import { command, DM, DM_OR_PLAYER } from '../command.ts';
import { TABLE_LIMITS } from '../limits.ts';
import { refuse } from '../refusal.ts';
import { described, Id, json, Switch } from '../shapes.ts';
import { keepUnder, missing, type Turn } from '../turn.ts';
import { passTime } from './clock.ts';
import { lasting, sharesOf, type Effect } from './effect.ts';

const Seconds = whole(1, 1_000_000_000);

function give(turn: Turn, characterId: string, effect: Omit<Effect, 'id' | 'at' | 'characterId'>): void {
  const alike = turn
    .all('effects')
    .filter((each) => each.characterId === characterId && each.secret === effect.secret);
  keepUnder(alike.length, TABLE_LIMITS.effectsPerCharacter, 'effects on a character');
  turn.put('effects', { ...effect, id: `effect:${turn.id}:${characterId}`, at: turn.now, characterId });
}

export const addEffect = command({
  summary: 'Puts a condition, a spell or a named bonus on characters.',
  seats: DM_OR_PLAYER,
  fields: {
    characterIds: CharacterIds,
    trait: described('The id of a condition or spell in the rules.', v.nullish(Slug)),
    name: v.nullish(name()),
    modifiers: v.nullish(json(list(ModifierSchema, 10))),
    seconds: described('With none, it lasts until it is ended.', v.nullish(Seconds)),
    secret: described('From the DM: the players never see it.', Switch),
  },
  run(turn, input) {
    const trait = input.trait ? turn.book.traits.get(input.trait) : undefined;
    if (input.trait && trait?.kind !== 'condition' && trait?.kind !== 'spell')
      refuse('BAD_INPUT', `This table’s rules have no condition or spell called “${input.trait}”.`);
    if (!turn.byDm && (input.secret || trait?.dmOnly)) refuse('FORBIDDEN', 'Only the DM can do that.');
    const secret = input.secret ?? false;
    for (const { id: characterId } of [...new Set(input.characterIds)].map((id) => actingFor(turn, id))) {
      give(turn, characterId, {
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

export const shareEffect = command({
  summary: 'Extends a roll’s effect to allies, as many as its rule allows, until it runs out.',
  seats: DM,
  fields: { effectId: Id, characterIds: CharacterIds },
  run(turn, { effectId, characterIds }) {
    const { allies, ...effect } = turn.need('effects', effectId);
    const most = allies ?? refuse('NOT_ALLOWED', `The rules do not extend ${effect.name} to anyone else.`);
    const sharing = sharesOf(turn, effectId).map(({ characterId }) => characterId);
    const joining = [...new Set(characterIds)].filter(
      (id) => id !== effect.characterId && !sharing.includes(id),
    );
    if (joining.length && sharing.length + joining.length > most)
      refuse('LIMIT', `That roll extends ${effect.name} to ${counted(most, 'other')}, and no more.`);
    for (const id of joining) give(turn, actingFor(turn, id).id, { ...effect, sharedFrom: effectId });
    return effectId;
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
