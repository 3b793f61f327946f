import * as v from 'valibot';
import { MOST_COPPER, SheetSchema } from '@take-ten/rules';
import { name, text, whole } from '@take-ten/rules/fields';
import { ruleNamed, situationFor } from '../checks/judge.ts';
import { requestCheck } from '../checks/request.ts';
import { checked, command, DM } from '../command.ts';
import { TABLE_LIMITS } from '../limits.ts';
import { approachesFor, startComplexCheck } from '../sessions/start.ts';
import { described, Id, json, named, opaque, Switch } from '../shapes.ts';
import { keepUnder, missing, type Turn } from '../turn.ts';
import { PREPARABLE, type Prepared } from './prep.ts';

const KINDS = { npcs: 'NPCs', items: 'items', prepared: 'prepared checks' } as const;
type PrepKind = keyof typeof KINDS;

const replaces = described('The one to replace. With none, a new one is made.', v.nullish(Id));
const Heading = v.nullish(text(80));

function place(turn: Turn, kind: PrepKind, id?: string | null): { id: string; at: number } {
  if (id) return { id, at: turn.need(kind, id).at };
  keepUnder(turn.all(kind).length, TABLE_LIMITS[kind], KINDS[kind]);
  return { id: turn.id, at: turn.now };
}

export const saveNpc = command({
  summary: 'Keeps an NPC, or several alike, for opposed checks.',
  seats: DM,
  fields: {
    npcId: replaces,
    name: name(),
    group: Heading,
    count: v.nullish(whole(1, TABLE_LIMITS.opponents)),
    sheet: json(SheetSchema),
  },
  run(turn, input) {
    const { id, at } = place(turn, 'npcs', input.npcId);
    const { sheet, count } = input;
    turn.put('npcs', {
      id,
      at,
      name: input.name.trim(),
      group: input.group?.trim() || null,
      count: count ?? 1,
      sheet,
    });
    return id;
  },
});

export const saveItem = command({
  summary: 'Keeps an item and its true value.',
  seats: DM,
  fields: {
    itemId: replaces,
    name: name(120),
    copper: named('Float', whole(1, MOST_COPPER)),
    rare: Switch,
    exotic: described('Of a rare item: it is harder still to appraise.', Switch),
  },
  run(turn, input) {
    const { id, at } = place(turn, 'items', input.itemId);
    const beliefs = turn.live('items', id)?.beliefs ?? [];
    turn.put('items', {
      id,
      at,
      name: input.name.trim(),
      copper: input.copper,
      rare: input.rare ?? false,
      exotic: !!(input.rare && input.exotic),
      beliefs,
    });
    return id;
  },
});

const PLANS: Record<Prepared['command'], (turn: Turn, raw: unknown) => Prepared['input']> = {
  requestCheck(turn, raw) {
    const input = checked(requestCheck.input, raw);
    return { ...input, situation: situationFor(ruleNamed(turn.book, input.task), input.situation) };
  },
  startComplexCheck(turn, raw) {
    const input = checked(startComplexCheck.input, raw);
    approachesFor(turn.book, input);
    return input;
  },
};

export const savePrepared = command({
  summary: 'Keeps a check for later, as the input of the command that will start it.',
  seats: DM,
  fields: {
    preparedId: replaces,
    name: name(),
    scene: Heading,
    command: named('PreparedCommand', v.picklist(PREPARABLE)),
    input: opaque<Prepared['input']>(),
  },
  run(turn, plan) {
    const { id, at } = place(turn, 'prepared', plan.preparedId);
    const input = PLANS[plan.command](turn, plan.input);
    turn.put('prepared', {
      id,
      at,
      name: plan.name.trim(),
      scene: plan.scene?.trim() || null,
      command: plan.command,
      input,
    });
    return id;
  },
});

export const removePrep = command({
  summary: 'Removes an NPC, an item or a prepared check.',
  seats: DM,
  fields: { prepId: Id },
  run(turn, { prepId }) {
    const kind = (Object.keys(KINDS) as PrepKind[]).find((each) => turn.live(each, prepId));
    turn.remove(kind ?? missing('prepared'), prepId);
    return prepId;
  },
});
