// Where a server keeps its tables. A place is new, or a copy of another, so that every run starts alike.
import { execFileSync, spawn } from 'node:child_process';
import { chownSync, cpSync, existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import { openStorage, sqliteFile } from '../../../../apps/server/src/storage/open.ts';
import { adopt, freePort, newFolder, saying } from './scratch.js';

async function sqlitePlace(original) {
  const dataDir = newFolder();
  if (original) {
    cpSync(original.dataDir, dataDir, { recursive: true });
    // Or the server's first checkpoint would wait for the whole copy to reach the disk.
    const file = await open(sqliteFile(dataDir), 'r+');
    await file.sync().finally(() => file.close());
  }
  return {
    dataDir,
    bytes: async () => statSync(sqliteFile(dataDir)).size,
    remove: () => rmSync(dataDir, { recursive: true }),
  };
}

const DEBIAN = '/usr/lib/postgresql';
const packaged = existsSync(DEBIAN) ? readdirSync(DEBIAN).map((major) => join(DEBIAN, major, 'bin')) : [];
const programs = [...process.env.PATH.split(delimiter), ...packaged].find((folder) =>
  existsSync(join(folder, 'initdb')),
);

/** A cluster of the benchmark's own, with PostgreSQL's default settings. It will not run as root. */
async function startCluster() {
  const cwd = newFolder();
  const id = (flag) => Number(execFileSync('id', [flag, 'postgres']));
  const user = process.getuid?.() === 0 ? { uid: id('-u'), gid: id('-g') } : undefined;
  if (user) chownSync(cwd, user.uid, user.gid);
  const setup = ['--username=bench', '--auth=trust', '--encoding=UTF8', '--no-locale', '--no-sync', 'data'];
  execFileSync(join(programs, 'initdb'), setup, { cwd, ...user });
  const port = await freePort();
  const listen = ['-D', 'data', '-h', '127.0.0.1', '-p', port, '-k', ''];
  const server = adopt(spawn(join(programs, 'postgres'), listen, { cwd, ...user }), 'SIGQUIT');
  await saying(server, 'ready to accept connections');
  const urlOf = (name) => `postgres://bench@127.0.0.1:${port}/${name}`;
  const db = await openStorage({ dataDir: cwd, databaseUrl: urlOf('postgres') });
  return { urlOf, run: (sql) => db.read({ sql, parameters: [] }) };
}

let cluster;
let databases = 0;

async function postgresPlace(original) {
  const { urlOf, run } = await (cluster ??= startCluster());
  const name = `bench_${++databases}`;
  await run(`create database ${name} template ${original?.name ?? 'template0'} strategy file_copy`);
  return {
    name,
    dataDir: newFolder(),
    databaseUrl: urlOf(name),
    bytes: async () => (await run(`select pg_database_size('${name}') as bytes`))[0].bytes,
    remove: () => run(`drop database ${name} with (force)`),
  };
}

if (!programs) console.error('PostgreSQL’s initdb was not found, so only SQLite is measured.');

/** Each makes a place, or given one, copies it. */
export const ENGINES = { SQLite: sqlitePlace, ...(programs && { PostgreSQL: postgresPlace }) };
