import pg from 'pg';
import { describe, expect, onTestFinished, test } from 'vitest';
import { party, serve, until } from '../test/harness.ts';
import { HAS_POSTGRES, startCluster } from './cluster.ts';
import { takeTen } from './host.ts';

const CLIMB = { task: 'climb', modifier: 1 };

describe.runIf(HAS_POSTGRES)('a PostgreSQL that is set up otherwise', { timeout: 120_000 }, () => {
  test('one that reports commits before they are on disk still loses no roll in a crash', async () => {
    const cluster = await startCluster();
    for (const setting of ['synchronous_commit = off', "wal_writer_delay = '10s'"])
      await cluster.query(`alter system set ${setting}`);
    await cluster.stop('SIGINT');
    await cluster.start();
    const { vex } = await party(await serve('PostgreSQL', cluster.place()));
    const id = await vex.send('submitRoll', CLIMB);
    await cluster.stop('SIGQUIT');
    await cluster.start();
    expect(await cluster.query("select id from records where kind = 'checks'")).toEqual([{ id }]);
  });

  test('one that cannot hold every letter is refused at the start', async () => {
    const cluster = await startCluster();
    await cluster.query("create database western encoding 'LATIN1' template template0");
    const place = cluster.place();
    const databaseUrl = place.databaseUrl.replace(/postgres$/, 'western');
    expect(await takeTen({ ...place, databaseUrl })).toMatchObject({
      code: 1,
      err: "The database at DATABASE_URL is in LATIN1: create one with ENCODING 'UTF8'.\n",
    });
  });

  test('a writer frozen in mid-commit holds up only its own table', async () => {
    const cluster = await startCluster();
    const server = await serve('PostgreSQL', cluster.place());
    const held = await party(server);
    const frozen = new pg.Client({ connectionString: cluster.urlFor('postgres') }).on('error', () => {});
    await frozen.connect();
    onTestFinished(() => frozen.end());
    await frozen.query(`begin; insert into events
      select table_id, max(version) + 1, 'frozen', 1, '{}' from events group by table_id`);
    const free = await party(server);

    const waiting = held.vex.send('submitRoll', CLIMB);
    await until(async () =>
      expect(await cluster.query('select pid from pg_locks where not granted')).toHaveLength(1),
    );
    const passing = await free.vex.send('submitRoll', CLIMB);
    expect((await free.dm.table()).checks).toMatchObject([{ id: passing }]);

    await frozen.query('rollback');
    const id = await waiting;
    expect((await held.dm.table()).checks).toMatchObject([{ id }]);
  });
});
