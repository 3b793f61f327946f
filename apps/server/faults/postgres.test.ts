import { describe, expect, test } from 'vitest';
import { party } from '../test/harness.ts';
import { HAS_POSTGRES, skipping, startCluster } from './cluster.ts';
import { Evening } from './evening.ts';
import { eventually, Host } from './host.ts';
import { Phone } from './phone.ts';

if (!HAS_POSTGRES) skipping('a lost process, a restarted database and a cut LISTEN connection are');

/** Each connects as its own user, so that one can be shut out of the database. */
async function twoProcesses() {
  const cluster = await startCluster();
  await cluster.query('create role one superuser login; create role two superuser login');
  const hosts = await Promise.all(['one', 'two'].map((user) => new Host(cluster.place(user)).start()));
  return { cluster, hosts };
}

const healthOf = async ({ url }) => (await fetch(`${url}/healthz`)).status;

describe.runIf(HAS_POSTGRES)('two processes on PostgreSQL', { timeout: 300_000 }, () => {
  test('when one is killed in mid-session, its phones carry on at the other', async () => {
    const { hosts } = await twoProcesses();
    const [survivor, victim] = hosts;
    const evening = await Evening.begin(hosts);
    await evening.playOn(80);
    const stranded = evening.phones.filter(({ host }) => host === victim);
    for (const phone of stranded) phone.host = survivor;
    await victim.stop('SIGKILL');
    await evening.playOn(80);
    await evening.end(survivor);
    expect(stranded.map(({ snapshots }) => snapshots)).toEqual([2, 2, 2, 2]);
  });

  test('both outlive a restart of the database, and then its crash', async () => {
    const { cluster, hosts } = await twoProcesses();
    const evening = await Evening.begin(hosts);
    for (const signal of ['SIGINT', 'SIGQUIT']) {
      await evening.playOn(50);
      await cluster.stop(signal);
      expect(await Promise.all(hosts.map(healthOf))).toEqual([503, 503]);
      await cluster.start();
      await eventually(async () => expect(await Promise.all(hosts.map(healthOf))).toEqual([200, 200]));
    }
    await evening.playOn(50);
    await evening.end();
  });

  test('what happens while LISTEN is cut arrives when it is back, but not at a seat that was removed', async () => {
    const { cluster, hosts } = await twoProcesses();
    const { dm, vex, brom } = await party(hosts[0]);
    const [stays, goes] = [vex, brom].map((seat) => new Phone(hosts[1], seat));
    await eventually(() => expect([stays.snapshots, goes.snapshots]).toEqual([1, 1]));

    await cluster.query('alter role two nologin');
    const cut = await eventually(async () => {
      const rows = await cluster.query(`select pg_terminate_backend(pid, 60000) from pg_stat_activity
        where usename = 'two' and (query like 'listen %' or query = 'select 1')`);
      expect(rows).not.toEqual([]);
      return rows;
    });
    expect(cut).toHaveLength(1);
    await dm.send('removeSeat', { seatId: brom.seatId });
    const missed = await vex.send('submitRoll', { task: 'climb', modifier: 1 });
    await cluster.query('alter role two login');

    await eventually(() => expect(stays.view.checks).toMatchObject([{ id: missed }]));
    await eventually(() => expect(goes.ended).toMatchObject([{ extensions: { code: 'UNAUTHENTICATED' } }]));
    expect(goes.heard.join()).not.toContain(missed);
    const next = await vex.send('submitRoll', { task: 'swim', modifier: 1 });
    await eventually(() => expect(stays.view.checks).toMatchObject([{ id: missed }, { id: next }]));
  });
});
