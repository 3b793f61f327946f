import * as v from 'valibot';
import { parsePack, SheetSchema } from '@take-ten/rules';
import { describeIssue, text } from '@take-ten/rules/fields';
import {
  chosenPacks,
  emptyState,
  INFO,
  isLive,
  keepUnder,
  keyOf,
  KINDS,
  Refusal,
  shelf,
  TABLE_LIMITS,
  Uuid,
  VIEW_SHAPES,
  viewOf,
  type Kind,
  type TableRecord,
  type TableState,
} from '@take-ten/table';
import { DM_VIEWER, factsOf, playerOf } from '../history/facts.ts';
import type { Services } from '../services.ts';
import { blankEvent, eventRow } from '../storage/events.ts';
import { noticesFor } from '../storage/notices.ts';
import { recordWrites } from '../storage/records.ts';
import { statementsOf, type Write } from '../storage/writes.ts';
import { damaged, readTableFile } from './table-file.ts';

const Moment = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(2 ** 45));
const Outline = v.object({
  kind: v.picklist(KINDS.filter((kind) => kind !== 'seats')),
  value: v.looseObject({
    id: text(1000),
    at: v.optional(Moment),
    seatId: v.optional(v.null()),
    sheet: v.optional(SheetSchema),
  }),
});
const Notices = v.array(v.object({ audience: text(200), at: Moment }));

const { characters, npcs, items, prepared, packs, openChecks, waitingRollsPerCharacter } = TABLE_LIMITS;
const MOST_LIVE: Partial<Record<Kind, number>> = { characters, npcs, items, prepared, packs, info: 1 };
const MOST_OTHERS = openChecks + characters * waitingRollsPerCharacter * 2;
/** A page of history holds all that share a time. No command makes so many. */
const MOST_AT_ONCE = 2000;
const BATCH = 2000;

/** A record is sound if every kind of seat can be shown it, and the rules accept its sheet or pack. */
function sound(line: string, place: number): TableRecord {
  try {
    const raw: unknown = JSON.parse(line);
    v.parse(Outline, raw);
    const record = raw as TableRecord;
    v.parse(VIEW_SHAPES.DM, viewOf(DM_VIEWER, [record]));
    v.parse(VIEW_SHAPES.PLAYER, viewOf(playerOf(factsOf(DM_VIEWER, record).characterIds), [record]));
    v.parse(Notices, noticesFor(record));
    if (record.kind === 'info') chosenPacks(record.value.edition, record.value.packs);
    const pack = record.kind === 'packs' ? parsePack(record.value.pack) : undefined;
    if (pack?.ok === false) throw new Refusal('BAD_INPUT', pack.error);
    return record;
  } catch (error) {
    const cause = v.isValiError(error)
      ? describeIssue(error.issues[0])
      : error instanceof Refusal && error.message;
    return damaged(`record ${place} is not valid${cause ? ` (${cause})` : ''}`);
  }
}

export interface Beginning {
  state: TableState;
  version: number;
  lastAt: number;
}

/** Checks a file's records and stores them under a table that nobody can reach yet. */
export async function storeImported(
  { db, limits }: Services,
  tableId: string,
  file: string,
): Promise<Beginning> {
  const beginning = { state: emptyState(), version: 0, lastAt: 0 };
  const keys = new Set<string>();
  const ids = new Set<string>();
  const atOnce = new Map<number, number>();
  let open = 0;
  let writes: Write[] = [];
  for await (const batch of readTableFile(file, limits)) {
    for (const line of batch) {
      keepUnder(keys.size, limits.importedRecords, 'records in an imported table');
      const record = sound(line, keys.size + 1);
      const { kind, value } = record;
      const { id } = value;
      if (keys.has(keyOf({ kind, id }))) damaged('a record is in it twice');
      keys.add(keyOf({ kind, id }));
      if (isLive(record)) {
        keepUnder(beginning.state[kind].size, MOST_LIVE[kind] ?? MOST_OTHERS, `${kind} at a table`);
        keepUnder((open += line.length), limits.openCharacters, 'characters in a table’s open records');
        shelf(beginning.state, kind).set(id, value);
      }
      const times = new Set(noticesFor(record).map((notice) => notice.at));
      for (const time of times) {
        keepUnder(atOnce.get(time) ?? 0, MOST_AT_ONCE, 'entries at one moment');
        atOnce.set(time, (atOnce.get(time) ?? 0) + 1);
      }
      const at = Math.max('at' in value ? value.at : 0, ...times);
      beginning.lastAt = Math.max(beginning.lastAt, at);
      writes.push(...recordWrites(tableId, record));

      // A receipt in no seat's name, so that no later command can take the id and overwrite the record.
      if (!v.is(Uuid, id) || ids.has(id.toLowerCase())) continue;
      ids.add(id.toLowerCase());
      writes.push(eventRow(tableId, ++beginning.version, blankEvent(id, 'import', at)));
    }
    if (writes.length < BATCH) continue;
    await db.write(statementsOf(writes));
    writes = [];
  }
  await db.write(statementsOf(writes));
  return beginning.state.info.has(INFO) ? beginning : damaged('the table’s settings are missing');
}
