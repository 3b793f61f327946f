import { sql } from 'kysely';
import { isLive, type Kind, type RecordKey, type TableRecord } from '@take-ten/table';
import { prepared, query, statement, type Database, type Statement } from './database.ts';
import { noticeWrites } from './notices.ts';
import { inserting, type Write } from './writes.ts';

type Key = RecordKey & { tableId: string };

export interface StoredRecord {
  kind: Kind;
  body: string;
}

export const parsed = ({ kind, body }: StoredRecord): TableRecord => ({ kind, value: JSON.parse(body) });

const putRecord = inserting(
  'records',
  ['table_id', 'kind', 'id', 'live', 'body'],
  ['table_id', 'kind', 'id'],
);

const dropRecord = prepared(({ tableId, kind, id }: Key) =>
  query.deleteFrom('records').where((eb) => eb.and({ table_id: tableId, kind, id })),
);

export function recordRow(table_id: string, record: TableRecord, body = JSON.stringify(record.value)): Write {
  return putRecord({ table_id, kind: record.kind, id: record.value.id, live: Number(isLive(record)), body });
}

/** Stores a record in place of what it was, or with none, removes that. */
export function recordWrites(tableId: string, record?: TableRecord, was?: TableRecord): Write[] {
  const writes = noticeWrites(tableId, record, was);
  if (record) writes.push(recordRow(tableId, record));
  else if (was) writes.push(dropRecord({ tableId, kind: was.kind, id: was.value.id }));
  return writes;
}

const recordsOf = (tableId: string) =>
  query.selectFrom('records').select(['kind', 'body']).where('table_id', '=', tableId);

const live = prepared(({ tableId }: { tableId: string }) =>
  recordsOf(tableId).where('live', '=', sql.lit(1)),
);

/** Oldest first, as they would lie in a table that had never left memory. */
export async function liveRecords(db: Database, tableId: string): Promise<TableRecord[]> {
  const timeOf = ({ value }: TableRecord) => ('at' in value ? value.at : 0);
  return (await db.read(live({ tableId }))).map(parsed).sort((a, b) => timeOf(a) - timeOf(b));
}

const byKey = prepared(({ tableId, kind, id }: Key) =>
  recordsOf(tableId).where((eb) => eb.and({ kind, id })),
);

export async function findRecord(db: Database, tableId: string, key: RecordKey) {
  const row = await db.first(byKey({ tableId, ...key }));
  return row && parsed(row);
}

export const everyRecord = (tableId: string): Statement<StoredRecord> =>
  statement(recordsOf(tableId).orderBy('kind').orderBy('id'));
