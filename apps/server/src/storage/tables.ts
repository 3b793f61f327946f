import { INFO, type Info } from '@take-ten/table';
import { prepared, query, statement, type Database } from './database.ts';
import { inserting } from './writes.ts';

export const tableRow = inserting('tables', ['id', 'join_code', 'created_at'], ['id']);

const withInfo = query
  .selectFrom('tables')
  .innerJoin('records', (join) =>
    join
      .onRef('records.table_id', '=', 'tables.id')
      .on('records.kind', '=', 'info')
      .on('records.id', '=', INFO),
  )
  .select(['tables.id', 'records.body']);

const byCode = prepared(({ joinCode }: { joinCode: string }) => withInfo.where('join_code', '=', joinCode));

export async function findTable(
  db: Database,
  joinCode: string,
): Promise<{ id: string; info: Info } | undefined> {
  const [row] = await db.read(byCode({ joinCode }));
  return row && { id: row.id, info: JSON.parse(row.body) as Info };
}

export interface TableSummary {
  id: string;
  name: string;
  joinCode: string;
  edition: Info['edition'];
  createdAt: number;
  playedAt: number;
}

/** Every table, the most lately played first. */
export async function listTables(db: Database): Promise<TableSummary[]> {
  const all = withInfo
    .select('created_at as createdAt')
    .select((eb) =>
      eb
        .selectFrom('events')
        .select('at')
        .whereRef('events.table_id', '=', 'tables.id')
        .orderBy('version', 'desc')
        .limit(1)
        .$asScalar()
        .$notNull()
        .as('playedAt'),
    )
    .where('join_code', 'is not', null)
    .orderBy('playedAt', 'desc');
  return (await db.read(statement(all))).map(({ body, ...table }) => {
    const { name, joinCode, edition } = JSON.parse(body) as Info;
    return { ...table, name, joinCode, edition };
  });
}

/** All that the table holds goes with it. */
export const dropTable = (tableId: string) => statement(query.deleteFrom('tables').where('id', '=', tableId));

/** Imports that a crash left unfinished. */
export const dropUnfinished = (begunBefore: number) =>
  statement(query.deleteFrom('tables').where('join_code', 'is', null).where('created_at', '<', begunBefore));

export const probe = statement(query.selectFrom('tables').select('id').limit(1));
