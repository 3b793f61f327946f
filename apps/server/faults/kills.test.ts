import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { storage } from '../test/harness.ts';
import { HAS_POSTGRES, skipping, startCluster } from './cluster.ts';
import { Evening } from './evening.ts';
import { Host } from './host.ts';

/** `npm run soak` asks for 100. */
const KILLS = Number(process.env.KILLS ?? 3);

if (!HAS_POSTGRES) skipping('kill -9 on PostgreSQL is');

test.for(HAS_POSTGRES ? ['SQLite', 'PostgreSQL'] : ['SQLite'])(
  `on %s, kill -9 at ${KILLS} random moments under load loses, doubles and leaks nothing`,
  { timeout: 300_000 + KILLS * 30_000 },
  async (engine, { annotate }) => {
    const host = await new Host(
      engine === 'SQLite' ? await storage() : (await startCluster()).place(),
    ).start();
    const evening = await Evening.begin([host]);
    for (let kill = 0; kill < KILLS; kill++) {
      await evening.playOn(randomInt(1, 80));
      await sleep(randomInt(20));
      expect((await host.stop('SIGKILL')).code).toBeNull();
      await host.start();
    }
    await evening.end();
    await annotate(`${evening.acknowledged} commands were acknowledged, and all are accounted for.`);
  },
);

test('a server that is stopped under load says so, and loses nothing', { timeout: 300_000 }, async () => {
  const host = await new Host(await storage()).start();
  const evening = await Evening.begin([host]);
  await evening.playOn(30);
  expect(await host.stop('SIGINT')).toMatchObject({
    code: 0,
    out: expect.stringMatching(/has stopped\.\n$/),
  });
  await host.start();
  await evening.end();
  expect(host.log).not.toMatch(/"level":[456]0/);
});
