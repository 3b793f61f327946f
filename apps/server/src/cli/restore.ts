import { copyFileSync, existsSync, mkdirSync, mkdtempSync, renameSync } from 'node:fs';
import { open, rm } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { sql } from 'kysely';
import { SetupError, type Settings } from '../settings.ts';
import { backupFile, restore } from '../storage/backup.ts';
import { query, StorageError } from '../storage/database.ts';
import { migrate, MIGRATIONS } from '../storage/migrations.ts';
import { sqliteFile } from '../storage/open.ts';
import { openSqlite } from '../storage/sqlite.ts';
import { misuse } from './arguments.ts';
import { claim } from './claim.ts';
import { withStorage } from './data.ts';

/** A running server holds tables in memory, and would write their old state over the restored one. */
const stillRunning = () => new SetupError('Take Ten is running on this data: stop it, then restore.');

/** Every server keeps a connection open to listen on, under the same names as this one. */
const OTHER_SERVERS = sql`
  select pid from pg_stat_activity
  where datname = current_database() and usename = current_user and pid <> pg_backend_pid()
    and backend_type = 'client backend' and application_name = current_setting('application_name')`;

const restorePostgres = (settings: Settings, file: string) =>
  withStorage(settings, async (db) => {
    if ((await db.read(OTHER_SERVERS.compile(query))).length) throw stillRunning();
    return restore(db, file, settings.dataDir);
  });

/** Moves a database into the backups as it is, with the log that holds its latest changes. */
function setAside(dataDir: string): string | undefined {
  const [live, kept] = [sqliteFile(dataDir), backupFile(dataDir, 'before-restore')];
  mkdirSync(dirname(kept), { recursive: true });
  for (const ending of ['', '-wal', '-shm'])
    if (existsSync(live + ending)) renameSync(live + ending, kept + ending);
  return existsSync(kept) ? kept : undefined;
}

/** The new file is made beside the old, which is never opened: it may be damaged, or from a newer release. */
async function restoreSqlite(settings: Settings, file: string): Promise<string | undefined> {
  const { dataDir } = settings;
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const release = claim(dataDir);
  if (!release) throw stillRunning();
  const staging = mkdtempSync(join(dataDir, 'restoring-'));
  try {
    const staged = openSqlite(sqliteFile(staging), 'backup');
    await migrate(staged, MIGRATIONS)
      .then(() => restore(staged, file, staging))
      .finally(() => staged.close());
    // A copy, as Windows cannot move a file that libsql has yet to let go of.
    const ready = join(staging, 'ready.db');
    copyFileSync(sqliteFile(staging), ready);
    const written = await open(ready, 'r+');
    await written.sync().finally(() => written.close());
    const kept = setAside(dataDir);
    renameSync(ready, sqliteFile(dataDir));
    return kept;
  } finally {
    await rm(staging, { recursive: true, force: true }).catch(() => undefined);
    release();
  }
}

export async function restoreFrom(settings: Settings, named?: string): Promise<string> {
  if (!named) throw misuse('Name the backup to restore');
  const file = resolve(named);
  const kept = await (settings.databaseUrl ? restorePostgres : restoreSqlite)(settings, file).catch(
    (cause) => {
      if (!(cause instanceof StorageError || (cause as NodeJS.ErrnoException).syscall)) throw cause;
      throw new SetupError(`The restore failed: ${(cause as Error).message}.`, { cause });
    },
  );
  return `Restored ${file}${kept ? `\nWhat was there is kept in ${resolve(kept)}` : ''}`;
}
