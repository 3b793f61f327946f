import Libsql from 'libsql/promise';
import { bindable, type Statement } from './database.ts';

/** What is used of libsql's promise API, which its own types leave as `any`. */
interface Connection {
  readonly inTransaction: boolean;
  exec(sql: string): Promise<void>;
  prepare(sql: string): Promise<Prepared>;
  close(): void;
}

interface Prepared {
  run(parameters: unknown[]): void;
}

export const positional = (sql: string): string => sql.replace(/\$\d+/g, '?');

/**
 * A file's one writing connection. `exec` runs on a thread of libsql's, so the server goes on with other
 * work while a commit, or the checkpoint that follows one, waits for the disk.
 */
export class SqliteWriter {
  readonly #db: Connection;
  readonly #prepared = new Map<string, Prepared>();
  readonly #ready: Promise<void>;
  #queue: Promise<unknown>;

  constructor(file: string, pragmas: string) {
    this.#db = new Libsql(file, {}) as Libsql & Connection;
    this.#ready = this.#db.exec(pragmas);
    this.#queue = Promise.allSettled([this.#ready]);
  }

  /** Transactions run one after another, in the order asked for. */
  write(statements: Iterable<Statement>): Promise<void> {
    const result = this.#queue.then(() => this.#transact(statements));
    this.#queue = result.catch(() => undefined);
    return result;
  }

  /** Finishes the transactions in hand. `last` may fail, and then the connection is closed all the same. */
  async close(last: string): Promise<void> {
    await this.#queue;
    this.#prepared.clear();
    await Promise.allSettled([this.#db.exec(last)]);
    this.#db.close();
  }

  async #transact(statements: Iterable<Statement>): Promise<void> {
    await this.#ready;
    try {
      await this.#db.exec('begin immediate');
      for (const statement of statements) {
        const prepared = this.#prepared.get(statement.sql) ?? (await this.#prepare(statement.sql));
        prepared.run(bindable(statement));
      }
      await this.#db.exec('commit');
    } catch (error) {
      // A statement that failed is left mid-step, and would hold its lock.
      this.#prepared.clear();
      if (this.#db.inTransaction) await this.#db.exec('rollback');
      throw error;
    }
  }

  async #prepare(sql: string): Promise<Prepared> {
    const prepared = await this.#db.prepare(positional(sql));
    this.#prepared.set(sql, prepared);
    return prepared;
  }
}
