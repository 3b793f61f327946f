import { expect, test } from 'vitest';
import { createTable, joinTable, storage } from '../test/harness.ts';
import { eventually, Host } from './host.ts';
import { Phone } from './phone.ts';

const times = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));

test('a thousand phones reconnect at once, each with a roll to resend', { timeout: 600_000 }, async () => {
  const host = await new Host(await storage()).start();
  const tables = [];
  while (tables.length < 125) {
    const dm = await createTable(host);
    await dm.send('saveItem', { name: 'A cursed ruby', copper: 50_000 });
    const players = await times(8, async (index) => new Phone(host, await joinTable(dm, `Player ${index}`)));
    tables.push({ dm, players });
  }
  const phones = tables.flatMap(({ players }) => players);
  const caughtUp = (snapshots) => phones.filter((phone) => phone.snapshots >= snapshots).length;
  await eventually(() => expect(caughtUp(1)).toBe(1000));

  // The kill comes with the first receipt, so some rolls are saved and unanswered, and some never read.
  const rolls = tables.map(({ players }) =>
    players.map((phone) => phone.send('submitRoll', { task: 'spot', modifier: 2 })),
  );
  await Promise.race(rolls.flat());
  await host.stop('SIGKILL');
  await host.start();
  await eventually(() => expect(caughtUp(2)).toBe(1000));

  for (const [index, { dm, players }] of tables.entries()) {
    const ids = await Promise.all(rolls[index]);
    const { checks } = await dm.on(host).table();
    expect(checks.map(({ id }) => id).sort()).toEqual([...ids].sort());
    expect(checks.flatMap(({ entries }) => entries.flatMap(({ repeats }) => repeats))).toEqual([]);
    for (const [seat, phone] of players.entries()) {
      await eventually(() => expect(phone.view.checks.map(({ id }) => id)).toContain(ids[seat]));
      expect(phone.view.checks.filter(({ id }) => !ids.includes(id))).toEqual([]);
      expect(phone.heard.join()).not.toMatch(/"die":\d|cursed/);
    }
  }
  expect(phones.flatMap(({ refusals }) => refusals)).toEqual([]);
});
