import * as v from 'valibot';
import { party } from '../characters/roster.ts';
import { command, DM, present } from '../command.ts';
import { TABLE_LIMITS } from '../limits.ts';
import { refuse } from '../refusal.ts';
import { described, Id, Switch, VisibilityShape } from '../shapes.ts';
import { keepUnder, type Turn } from '../turn.ts';
import { cast, castOpponents, Opponents } from './cast.ts';
import type { Check } from './check.ts';
import { CharacterIds, Note, Script, SituationField, TaskRef, termFields } from './fields.ts';
import { ruleNamed, situationFor } from './judge.ts';
import { entryFor, entryOn, occasionOf, openCheck } from './open.ts';
import { settle } from './settle.ts';

const makeRoom = (turn: Turn) =>
  keepUnder(
    turn.all('checks').filter(({ asked }) => asked).length,
    TABLE_LIMITS.openChecks,
    'open checks: clear the inbox',
  );

function rollForAll(turn: Turn, check: Check, take?: number): string {
  const waiting = check.entries
    .filter(({ roll, told }) => !roll && !told)
    .map(({ characterId }) => characterId);
  const entries = check.entries.map((entry) =>
    waiting.includes(entry.characterId)
      ? {
          ...entry,
          roll: cast(turn, turn.need('characters', entry.characterId), occasionOf(check), { take }),
        }
      : entry,
  );
  return settle(turn, { ...check, entries }, waiting);
}

export const requestCheck = command({
  summary: 'Asks characters for a check. A silent one is rolled at once.',
  seats: DM,
  fields: {
    task: TaskRef,
    characterIds: described('By default, everyone who is not away.', v.nullish(CharacterIds)),
    ...termFields,
    visibility: described('By default, the task’s own.', v.nullish(VisibilityShape)),
    private: described('Keeps it between each roller and the DM.', Switch),
    note: described('Shown to the players with the request.', v.nullish(Note)),
    opponents: v.nullish(Opponents),
    script: v.nullish(Script),
    take10: described('Allows or bars taking 10, whatever the rules say.', Switch),
    take20: Switch,
    roll: described('Rolls for everyone at once.', Switch),
    passive: described('With a roll made at once, everyone takes 10.', Switch),
  },
  run(turn, input) {
    makeRoom(turn);
    const { dc, adjustment, script, take10, take20 } = input;
    const rule = ruleNamed(turn.book, input.task);
    const fresh = openCheck(
      turn,
      rule,
      situationFor(rule, input.situation),
      input.visibility ?? rule.visibility,
    );
    const check: Check = {
      ...fresh,
      ...present({ dc, adjustment, script, private: input.private }),
      subject: input.subject?.trim() || null,
      note: input.note?.trim() || null,
      shown: { ...fresh.shown, ...present({ take10, take20 }) },
      opponents: castOpponents(turn, input.opponents ?? [], rule.opposed?.take10),
      entries: party(turn, input.characterIds).map(entryFor),
    };
    const now = input.roll || check.visibility === 'SILENT';
    return now ? rollForAll(turn, check, input.passive ? 10 : undefined) : settle(turn, check);
  },
});

export const rollForRest = command({
  summary: 'Rolls for everyone on a check who has not yet.',
  seats: DM,
  fields: { checkId: Id },
  run(turn, { checkId }) {
    const check = turn.need('checks', checkId);
    return check.status === 'CANCELLED'
      ? refuse('ENDED', 'That check was cancelled.')
      : rollForAll(turn, check);
  },
});

export const testStanding = command({
  summary: 'Silently tests a standing roll, such as a disguise, against observers.',
  seats: DM,
  fields: {
    effectId: Id,
    opponents: v.pipe(Opponents, v.minLength(1, 'needs an observer')),
    situation: SituationField,
  },
  run(turn, input) {
    makeRoom(turn);
    const effect = turn.need('effects', input.effectId);
    const standing = effect.standing ?? refuse('BAD_INPUT', `${effect.name} is not a roll that stands.`);
    const made = turn.need('checks', standing.checkId);
    const { rule, dc, adjustment, subject } = made;
    const { roll, help, name } = entryOn(made, effect.characterId);
    const ofObserver = (id: string) => rule.inputs?.some((each) => each.id === id && each.observer);
    const kept = Object.entries(made.situation).filter(([id]) => !ofObserver(id));
    const situation = { ...Object.fromEntries(kept), ...situationFor(rule, input.situation) };

    const dueAt = standing.every && turn.info.clock + standing.every;
    turn.put('effects', { ...effect, standing: { ...standing, dueAt } });
    return settle(turn, {
      ...openCheck(turn, rule, situation, 'SILENT'),
      dc,
      adjustment,
      subject,
      tests: effect.id,
      opponents: castOpponents(turn, input.opponents, rule.opposed?.take10),
      entries: [{ ...entryFor({ id: effect.characterId, name }), roll, help }],
    });
  },
});
