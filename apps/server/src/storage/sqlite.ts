import Libsql from 'libsql';
import { bindable, StorageError, type Database, type Statement } from './database.ts';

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

const positional = (sql: string) => sql.replace(/\$\d+/g, '?');

const PRAGMAS = {
  live: `
    pragma journal_mode = wal;
    pragma secure_delete = on;
    pragma cache_size = -32000;
    pragma wal_autocheckpoint = 4000;
    pragma journal_size_limit = 33554432;`,
  // A backup keeps the default journal, which leaves no second file beside it.
  backup: '',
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

/** A transaction runs without yielding, so the one connection needs no lock. */
export function openSqlite(file: string, use: keyof typeof PRAGMAS = 'live'): SqliteFile {
  const db = new Libsql(file);
  db.exec(`pragma busy_timeout = 5000; pragma synchronous = full; pragma foreign_keys = on; ${PRAGMAS[use]}`);
  const cache = new Map<string, Libsql.Statement>();
  let closed = false;

  function compiled(sql: string): Libsql.Statement {
    let known = cache.get(sql);
    if (!known) cache.set(sql, (known = db.prepare(positional(sql))));
    return known;
  }

  function guarded<T>(work: () => T): T {
    // A call on a closed libsql connection panics.
    if (closed) throw new StorageError('FAILED', new Error('The database is closed'));
    try {
      return work();
    } catch (cause) {
      // A statement that failed is left mid-step, and would hold its lock.
      cache.clear();
      if (db.inTransaction) db.exec('rollback');
      throw failure(cause);
    }
  }

  return {
    engine: 'sqlite',
    read: async <Row>(statement: Statement<Row>) =>
      guarded(() => compiled(statement.sql).all(bindable(statement)) as Row[]),
    write: async (statements) =>
      guarded(() => {
        db.exec('begin immediate');
        for (const statement of statements) compiled(statement.sql).run(bindable(statement));
        db.exec('commit');
      }),
    async snapshot(work) {
      const reader = new Libsql(file);
      reader.exec('pragma busy_timeout = 5000; begin');
      try {
        await work((statement) => batchesOf(reader, statement));
      } finally {
        reader.exec('rollback');
        reader.close();
      }
    },
    batches: (statement) => batchesOf(db, statement),
    listen: async () => undefined,
    async close() {
      if (closed) return;
      closed = true;
      cache.clear();
      try {
        // The file is then whole by itself, even while statements await collection.
        db.exec('pragma busy_timeout = 0; pragma wal_checkpoint(truncate)');
      } catch {
        // With no room for that, the log stays beside the file, and the next open reads both.
      } finally {
        db.close();
      }
    },
  };
}
