import Libsql from 'libsql';
import { bindable, StorageError, type Database, type Statement } from './database.ts';
import { positional, SqliteWriter } from './sqlite-writer.ts';

const BATCH = 500;
/** A quota or a limit on file size shows only as a write that failed. */
const NO_ROOM = ['SQLITE_FULL', 'SQLITE_IOERR_WRITE', 'SQLITE_IOERR_SHMSIZE'];

function failure(cause: unknown): unknown {
  if (cause instanceof TypeError) return cause;
  const code = String((cause as { code?: string }).code);
  const fault = code.startsWith('SQLITE_CONSTRAINT')
    ? 'CONFLICT'
    : NO_ROOM.includes(code)
      ? 'FULL'
      : 'FAILED';
  return new StorageError(fault, cause);
}

const PATIENT = 'pragma busy_timeout = 5000;';
/** On macOS a plain fsync stops at the drive's cache, and only `fullfsync` goes further. */
const DURABLE = `${PATIENT} pragma synchronous = full; pragma fullfsync = on; pragma foreign_keys = on;`;
const LOGGED = 'pragma journal_mode = wal;';
const LIVE = 'pragma secure_delete = on; pragma cache_size = -32000; pragma journal_size_limit = 33554432;';

const USES = {
  serving: {
    journal: LOGGED,
    writing: `${LIVE} pragma wal_autocheckpoint = 4000;`,
    // The file is then whole by itself. With no room for that, the log stays, and the next open reads both.
    closing: 'pragma busy_timeout = 0; pragma wal_checkpoint(truncate)',
  },
  // Before SQLite 3.51.3, a checkpoint that races another process's commit can corrupt the file.
  besideServer: { journal: LOGGED, writing: `${LIVE} pragma wal_autocheckpoint = 0;`, closing: '' },
  // The default journal leaves no second file beside it.
  backup: { journal: '', writing: '', closing: '' },
};

function* batchesOf<Row>(db: Libsql.Database, statement: Statement<Row>): Generator<Row[]> {
  let batch: Row[] = [];
  for (const row of db.prepare(positional(statement.sql)).iterate(bindable(statement))) {
    if (batch.push(row as Row) < BATCH) continue;
    yield batch;
    batch = [];
  }
  yield batch;
}

export interface SqliteFile extends Database {
  batches<Row>(statement: Statement<Row>): Iterable<Row[]>;
}

/** Reads have a connection of their own, which sees only what is committed and never waits for a commit. */
export function openSqlite(file: string, use: keyof typeof USES): SqliteFile {
  const { journal, writing, closing } = USES[use];
  const db = new Libsql(file);
  db.exec(PATIENT + journal);
  const writer = new SqliteWriter(file, DURABLE + writing);
  const cache = new Map<string, Libsql.Statement>();
  let closed: Promise<void> | undefined;

  function compiled(sql: string): Libsql.Statement {
    let known = cache.get(sql);
    if (!known) cache.set(sql, (known = db.prepare(positional(sql))));
    return known;
  }

  /** A call on a closed libsql connection panics. */
  function expectOpen(): void {
    if (closed) throw new StorageError('FAILED', new Error('The database is closed'));
  }

  async function reading<T>(statement: Statement, how: 'all' | 'get'): Promise<T> {
    expectOpen();
    try {
      return compiled(statement.sql)[how](bindable(statement)) as T;
    } catch (cause) {
      cache.delete(statement.sql);
      throw failure(cause);
    }
  }

  return {
    engine: 'sqlite',
    read: (statement) => reading(statement, 'all'),
    // `all` leaves a native cursor for the collector, whose pauses grow with the number of those.
    first: (statement) => reading(statement, 'get'),
    async write(statements) {
      expectOpen();
      await writer.write(statements).catch((cause) => Promise.reject(failure(cause)));
    },
    async snapshot(work) {
      const reader = new Libsql(file);
      reader.exec(`${PATIENT} begin`);
      try {
        await work((statement) => batchesOf(reader, statement));
      } finally {
        reader.exec('rollback');
        reader.close();
      }
    },
    batches: (statement) => batchesOf(db, statement),
    listen: async () => undefined,
    close: () =>
      (closed ??= writer.close(closing).then(() => {
        cache.clear();
        db.close();
      })),
  };
}
