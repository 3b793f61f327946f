// A SQLite file has one server at a time: a second would not hear of the first one's changes.
import { existsSync, readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import Libsql from 'libsql';
import { SetupError } from '../settings.ts';
import type { Whereabouts } from './banner.ts';

const lockFile = (dataDir: string) => join(dataDir, 'server.lock');
const noteFile = (dataDir: string) => join(dataDir, 'server.json');

/**
 * Takes the data folder, and returns how to let it go; or nothing, if another process has it. The lock is
 * SQLite's, which works on every system and ends with its process, however that ends.
 */
export function claim(dataDir: string, patienceMs = 1000): (() => void) | undefined {
  let lock: Libsql.Database | undefined;
  try {
    const held = (lock = new Libsql(lockFile(dataDir)));
    held.exec(`pragma busy_timeout = ${patienceMs}; pragma journal_mode = off; begin exclusive`);
    return () => void held.close();
  } catch (cause) {
    lock?.close();
    if ((cause as { code?: string }).code === 'SQLITE_BUSY') return undefined;
    throw new SetupError(`Take Ten cannot write to ${lockFile(dataDir)}: check who owns it.`, { cause });
  }
}

/** Only a courtesy to other commands, so a full disk must not stop the server for it. */
export const noteWhereabouts = (dataDir: string, whereabouts: Whereabouts): Promise<void> =>
  writeFile(noteFile(dataDir), JSON.stringify(whereabouts)).catch(() => undefined);

/** Where the server that has the data folder can be reached, if there is one. */
export function runningOn(dataDir: string): Whereabouts | undefined {
  if (!existsSync(noteFile(dataDir))) return undefined;
  const release = claim(dataDir, 0);
  if (release) return void release();
  const note = readFileSync(noteFile(dataDir), 'utf8');
  return note ? (JSON.parse(note) as Whereabouts) : undefined;
}
