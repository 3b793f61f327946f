// Servers that share a database and nothing else. With PostgreSQL, one of them is a process of its own.
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import {
  codeOf,
  createTable,
  ENGINES,
  joinTable,
  mutation,
  onPostgres,
  party,
  POSTGRES,
  serve,
  storage,
  until,
} from '../../test/harness.ts';

const GONE = [{ extensions: { code: 'UNAUTHENTICATED' } }];

async function serveApart({ dataDir, databaseUrl }) {
  const main = fileURLToPath(new URL('../main.ts', import.meta.url));
  const env = { ...process.env, PORT: '0', HOST: '127.0.0.1', DATA_DIR: dataDir, DATABASE_URL: databaseUrl };
  const child = spawn(process.execPath, ['--import', 'tsx', main], {
    env,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const exited = once(child, 'exit');
  onTestFinished(() => (child.kill('SIGKILL'), exited));
  let printed = '';
  for await (const chunk of child.stdout.iterator({ destroyOnReturn: false })) {
    const [url] = /http:\/\/(127\.0\.0\.1|localhost):\d+/.exec((printed += chunk)) ?? [];
    if (url) return { url, child };
  }
  throw new Error(`The server did not start: ${printed}`);
}

describe.each(ENGINES)('on %s', (engine) => {
  test('two servers that start together and write at once lose nothing and double nothing', async () => {
    const place = await storage(engine);
    const servers = await Promise.all([serve(engine, place), serve(engine, place)]);
    const tables = [await party(servers[0]), await party(servers[0])];
    await Promise.all(
      tables.map(async ({ dm, vex }) => {
        const ids = Array.from({ length: 20 }, () => randomUUID());
        const roll = (server, id) => vex.on(server).send('submitRoll', { id, task: 'climb', modifier: 1 });
        // Half go to both servers, and the rest to one or the other.
        const sent = ids.flatMap((id, n) =>
          (n < 10 ? servers : [servers[n % 2]]).map((server) => roll(server, id)),
        );
        expect(new Set(await Promise.all(sent))).toEqual(new Set(ids));
        const { checks } = (await dm.history()).view;
        expect(checks.map(({ id }) => id).sort()).toEqual(ids.sort());
        expect(new Set(checks.map(({ at }) => at)).size).toBe(20);
      }),
    );
  });
});

if (POSTGRES)
  describe('on PostgreSQL', () => {
    test('updates, presence, a seat’s removal and a table’s deletion all cross processes', async () => {
      const here = await serve('PostgreSQL');
      const there = await serveApart(here.place);
      const dm = await createTable(here);
      const screen = await dm.watch();
      const [vex, brom] = [
        await joinTable({ ...dm, ...there }, 'Vex'),
        await joinTable({ ...dm, ...there }, 'Brom'),
      ];
      const [phone, tablet] = [await vex.watch(), await brom.watch()];
      await until(() => expect(screen.view.online).toEqual([dm.seatId, vex.seatId, brom.seatId].sort()));

      const checkId = await dm.send('requestCheck', {
        task: 'spot',
        dc: 15,
        characterIds: [vex.characterId],
      });
      await vex.send('submitRoll', { checkId, modifier: 3 });
      await until(() => expect(screen.view.checks[0].entries[0].roll).not.toBeNull());
      await dm.send('tell', { checkId, words: 'A glint.' });
      await dm.send('reveal', { checkIds: [checkId], what: 'EVERYTHING' });
      await until(() =>
        expect(phone.view.checks[0].entries[0]).toMatchObject({ words: 'A glint.', revealed: { dc: 15 } }),
      );

      await dm.send('removeSeat', { seatId: vex.seatId });
      expect(codeOf(await vex.ws('{ table { __typename } }'))).toBe('UNAUTHENTICATED');
      await until(() => expect(phone.ended).toMatchObject(GONE));
      await until(() => expect(screen.view.online).toEqual([dm.seatId, brom.seatId].sort()));
      await dm.get('mutation { deleteTable }');
      await until(() => expect(tablet.ended).toMatchObject(GONE));
    });

    test('a request takes one roll for a character, though two processes are each sent one', async () => {
      const here = await serve('PostgreSQL');
      const there = await serve('PostgreSQL', here.place);
      const { dm, vex } = await party(here);
      for (let round = 0; round < 10; round++) {
        const checkId = await dm.send('requestCheck', { task: 'climb', dc: 15 });
        const roll = (server) =>
          vex.on(server).http(mutation('submitRoll'), { input: { id: randomUUID(), checkId, modifier: 1 } });
        expect((await Promise.all([here, there].map(roll))).map(codeOf).sort()).toEqual([
          'ALREADY_ROLLED',
          undefined,
        ]);
      }
    });

    test('what happened while the line was cut arrives when it is mended', async () => {
      const here = await serve('PostgreSQL');
      const there = await serve('PostgreSQL', here.place);
      const { dm, vex } = await party(here);
      const phone = await vex.on(there).watch();
      const name = new URL(here.place.databaseUrl).searchParams.get('application_name');
      for (let round = 1; round <= 3; round++) {
        const cut = `select pg_terminate_backend(pid) from pg_stat_activity where application_name = '${name}' and query like 'listen%'`;
        await until(async () => expect(await onPostgres(cut)).not.toEqual([]));
        await dm.send('requestCheck', { task: 'climb', dc: 15 });
        await until(() => expect(phone.view.checks).toHaveLength(round));
      }
      expect(phone.updates).toHaveLength(4);
    });

    test('the seats of a process that has died stop showing as connected', async () => {
      const here = await serve('PostgreSQL', { limits: { heartbeatMs: 300 } });
      const there = await serveApart(here.place);
      const { dm, vex } = await party(here);
      const screen = await dm.watch();
      await vex.on(there).watch();
      await until(() => expect(screen.view.online).toContain(vex.seatId));
      there.child.kill('SIGKILL');
      // In place of waiting out the lease. The living process's own row lapses too, and is put back.
      await onPostgres('update presence set until = 0', here.place.databaseUrl);
      await until(() => expect(screen.view.online).toEqual([dm.seatId]));
      await until(async () =>
        expect(await onPostgres('select seats from presence', here.place.databaseUrl)).toEqual([
          { seats: dm.seatId },
        ]),
      );
    });
  });

test('after the clock is set back, the times of a player’s rolls do not count the silent checks between', async () => {
  const { dm, vex } = await party(await serve('SQLite'));
  let clock = Date.now() - 3_600_000;
  const now = vi.spyOn(Date, 'now').mockImplementation(() => clock);
  onTestFinished(() => now.mockRestore());
  const later = (device, name, input) => ((clock += 1000), device.send(name, input));
  await later(dm, 'newScene', {});
  await later(vex, 'submitRoll', { task: 'climb' });
  for (const task of ['spot', 'listen']) await later(dm, 'requestCheck', { task, visibility: 'SILENT' });
  await later(vex, 'submitRoll', { task: 'climb' });

  const { checks } = await vex.get('{ table { ... on PlayerTable { checks { at } } } }');
  expect(checks[1].at - checks[0].at).toBe(3000);
});
