import { accessSync, constants, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import type { Logger } from 'pino';
import { createLog } from '../log.ts';
import { SetupError, type StorageSettings } from '../settings.ts';
import { backUp, backupFile } from './backup.ts';
import { query, type Database } from './database.ts';
import { migrate, MIGRATIONS, versionOf } from './migrations.ts';
import { openPostgres } from './postgres.ts';
import { openSqlite } from './sqlite.ts';

export const sqliteFile = (dataDir: string): string => join(dataDir, 'take-ten.db');

/** Makes the data folder if need be. */
export function writable(dataDir: string): string {
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    accessSync(dataDir, constants.W_OK);
    return dataDir;
  } catch (cause) {
    throw new SetupError(`Take Ten cannot write to ${dataDir}: set DATA_DIR to a folder that it can.`, {
      cause,
    });
  }
}

const ENCODING = sql`select current_setting('server_encoding') as name`.compile(query);

/** In any other encoding, a name with a letter that it lacks would fail its commit. SQL_ASCII keeps any bytes. */
async function expectUnicode(db: Database): Promise<void> {
  for (const { name } of await db.read<{ name: string }>(ENCODING))
    if (name !== 'UTF8' && name !== 'SQL_ASCII')
      throw new SetupError(`The database at DATABASE_URL is in ${name}: create one with ENCODING 'UTF8'.`);
}

/** Opens the database and brings it up to date, backing it up first if that changes it. */
export async function openStorage(
  { dataDir, databaseUrl, besideServer }: StorageSettings & { besideServer?: boolean },
  log: Logger = createLog(),
  migrations = MIGRATIONS,
): Promise<Database> {
  let db: Database | undefined;
  try {
    db = databaseUrl
      ? openPostgres(databaseUrl, log)
      : openSqlite(sqliteFile(writable(dataDir)), besideServer ? 'besideServer' : 'serving');
    if (databaseUrl) await expectUnicode(db);
    const version = await versionOf(db);
    if (version > migrations.length)
      throw new SetupError('This data was saved by a newer release of Take Ten: update Take Ten to open it.');
    if (version && version < migrations.length) {
      const file = backupFile(writable(dataDir), `before-migration-${process.pid}`);
      await backUp(db, file, migrations);
      log.info({ file }, 'Backed up before a migration');
    }
    await migrate(db, migrations);
    return db;
  } catch (cause) {
    await db?.close();
    if (cause instanceof SetupError) throw cause;
    const place = databaseUrl ? 'the database at DATABASE_URL' : sqliteFile(dataDir);
    throw new SetupError(`Take Ten cannot open ${place}: ${(cause as Error).message}.`, { cause });
  }
}
