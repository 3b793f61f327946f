// A backup is a SQLite file whichever database it came from, so it also moves data from one to the other.
import { closeSync, copyFileSync, existsSync, mkdirSync, openSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { sql } from 'kysely';
import { SetupError } from '../settings.ts';
import { query, statement, type Database, type Rows, type Statement } from './database.ts';
import { migrate, MIGRATIONS, tableNames, versionOf, type Migration } from './migrations.ts';
import { openSqlite, type SqliteFile } from './sqlite.ts';
import { inserting, statementsOf, type Write } from './writes.ts';

/** A table that is there only while a backup is being written, so that one cut short is never restored. */
const UNFINISHED = 'unfinished';
const NOT_COPIED = ['migrations', 'presence', UNFINISHED];

type Name = keyof Rows;

/** `tables` comes first, as the rest refer to it. */
const copiedFrom = async (file: Database) =>
  [...new Set(['tables', ...(await tableNames(file))])].filter(
    (name) => !NOT_COPIED.includes(name),
  ) as Name[];

const allOf = (name: Name) => statement(query.selectFrom(name).selectAll());

function copier(name: Name): (rows: object[]) => Iterable<Statement> {
  let insert: ((row: never) => Write) | undefined;
  return (rows) =>
    statementsOf(rows.map((row) => (insert ??= inserting(name, Object.keys(row) as never))(row as never)));
}

export const backupFile = (dataDir: string, occasion: string): string =>
  join(dataDir, 'backups', `${new Date().toISOString().replace(/[:.]/g, '-')}-${occasion}.db`);

/** Writes everything, as it was at one moment, to a new file. The server may be running. */
export async function backUp(
  db: Database,
  file: string,
  migrations: Migration[] = MIGRATIONS,
): Promise<void> {
  if (existsSync(file)) throw new SetupError(`${file} is already there: name a new file for the backup.`);
  let copy: SqliteFile | undefined;
  try {
    mkdirSync(dirname(file), { recursive: true });
    closeSync(openSync(file, 'wx', 0o600));
    const target = (copy = openSqlite(file, 'backup'));
    await target.write([statement(query.schema.createTable(UNFINISHED).addColumn('id', 'integer'))]);
    await migrate(target, migrations.slice(0, await versionOf(db)));
    const names = await copiedFrom(target);
    await db.snapshot(async (read) => {
      for (const name of names) {
        const inserts = copier(name);
        for await (const rows of read(allOf(name))) await target.write(inserts(rows));
      }
    });
    await target.write([statement(query.schema.dropTable(UNFINISHED))]);
    await target.close();
  } catch (cause) {
    await copy?.close();
    if (copy) rmSync(file, { force: true });
    throw new SetupError(`The backup to ${file} failed: ${(cause as Error).message}.`, { cause });
  }
}

async function openBackup(file: string): Promise<{ backup: SqliteFile; version: number }> {
  if (!existsSync(file)) throw new SetupError(`There is no file at ${file}.`);
  let backup: SqliteFile | undefined;
  try {
    backup = openSqlite(file, 'backup');
    const version = await versionOf(backup);
    const [health] = await backup.read<{ quick_check: string }>(sql`pragma quick_check`.compile(query));
    if (version && health?.quick_check === 'ok' && !(await tableNames(backup)).includes(UNFINISHED))
      return { backup, version };
  } catch {
    // Whatever SQLite makes of it, the answer is the same.
  }
  await backup?.close();
  throw new SetupError(`${file} is not a whole backup of Take Ten.`);
}

/**
 * Replaces everything with a backup, in one transaction. No server may be running on the data. What was
 * there is first backed up into `dataDir`, and that file's path is returned.
 */
export async function restore(db: Database, file: string, dataDir: string, migrations = MIGRATIONS) {
  const opened = await openBackup(file);
  let { backup } = opened;
  const updated = opened.version < migrations.length ? backupFile(dataDir, 'being-restored') : undefined;
  try {
    if (opened.version > migrations.length)
      throw new SetupError(`${file} is from a newer release of Take Ten: update Take Ten to restore it.`);
    const replaced = backupFile(dataDir, 'before-restore');
    await backUp(db, replaced, migrations);
    if (updated) {
      await backup.close();
      copyFileSync(file, updated);
      await migrate((backup = openSqlite(updated, 'backup')), migrations);
    }
    const names = await copiedFrom(backup);
    await db.write(
      (function* () {
        for (const name of names) yield statement(query.deleteFrom(name));
        for (const name of names) {
          const inserts = copier(name);
          for (const rows of backup.batches(allOf(name))) yield* inserts(rows);
        }
      })(),
    );
    return replaced;
  } finally {
    await backup.close();
    if (updated) rmSync(updated, { force: true });
  }
}
