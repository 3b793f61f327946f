// Tables in full play, to break things under, and the audit of what became of them.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { party } from '../test/harness.ts';
import { eventually } from './host.ts';
import { Phone } from './phone.ts';

/** No id, time or die can hold these by chance. */
const TRUE_VALUE = 5_123_457;
const SECRETS = [new RegExp(`\\b${TRUE_VALUE}\\b`), /ambush/];
/** Keeps a seat under the server's rate limit, on a fast machine. */
const PACE_MS = 150;

const whisperTo = ({ seat }) => `Whispered to ${seat.characterId}`;
const idsOf = (cards) => cards.map(({ id }) => id).sort();

async function everything(device, list) {
  const cards = [];
  for (let before; before !== null;) {
    const { view, next } = await device.history({ before, limit: 200 });
    cards.push(...view[list]);
    before = next;
  }
  return cards;
}

class Table {
  rounds = [];

  constructor(seats, hostFor) {
    [this.dm, ...this.players] = this.phones = seats.map((seat) => new Phone(hostFor(), seat));
  }

  /** One of every kind of thing that could be lost, doubled or leaked. */
  async playRound(player, acknowledged) {
    const as = (phone) => (name, input) => phone.send(name, input).finally(acknowledged);
    const [dm, me, characterIds] = [as(this.dm), as(player), [player.seat.characterId]];
    const open = await me('submitRoll', { task: 'climb', modifier: 3 });
    const secret = await me('submitRoll', { task: 'appraise', modifier: 4 });
    await dm('amendCheck', { checkId: secret, task: 'appraise/common', situation: { value: TRUE_VALUE } });
    await dm('tell', { checkId: secret, words: whisperTo(player) });
    const silent = await dm('requestCheck', {
      task: 'spot',
      dc: 17,
      visibility: 'SILENT',
      note: 'An ambush',
    });
    await dm('clearChecks', { checkIds: [silent] });
    await dm('advanceClock', { seconds: 1 });
    const goal = { skill: 'diplomacy', dc: 15, successes: 3, failures: 3, characterIds };
    const session = await dm('startComplexCheck', goal);
    const step = () => me('submitRoll', { checkId: session, modifier: 5 });
    const steps = [await step(), await step()];
    await dm('endSession', { sessionId: session, won: true });
    this.rounds.push({ open, secret, silent, session, steps });
  }

  async audit(host) {
    const { rounds } = this;
    const dm = this.dm.seat.on(host);
    const checks = await everything(dm, 'checks');
    expect(idsOf(checks)).toEqual(
      rounds.flatMap(({ open, secret, silent }) => [open, secret, silent]).sort(),
    );
    expect(
      checks.flatMap(({ entries }) => entries).filter((each) => !each.roll || each.repeats.length),
    ).toEqual([]);
    const sessions = new Map((await everything(dm, 'sessions')).map((each) => [each.id, each]));
    expect(sessions.size).toBe(rounds.length);
    for (const { session, steps } of rounds)
      expect(idsOf(sessions.get(session).steps.filter(({ roll }) => roll))).toEqual(steps.sort());
    expect((await dm.table()).info.clock).toBe(rounds.length);

    // A die that anyone was shown stands: none was published, lost and cast again.
    const dice = new Map(checks.map(({ id, entries }) => [id, entries.map(({ roll }) => roll.die)]));
    for (const message of this.dm.heard)
      for (const { id, entries } of JSON.parse(message).payload?.data?.tableUpdates?.checks ?? [])
        expect(entries.map(({ roll }) => roll.die)).toEqual(dice.get(id));

    for (const phone of this.phones) {
      const { checks, sessions } = await phone.seat.on(host).table();
      await eventually(() => {
        expect(phone.view.checks).toEqual(expect.arrayContaining(checks));
        expect(phone.view.sessions).toEqual(expect.arrayContaining(sessions));
      });
      expect(phone.ended).toBeUndefined();
    }
    for (const player of this.players) {
      const heard = player.heard.join('\n');
      const others = this.players.filter((other) => other !== player).map(whisperTo);
      const kept = [...SECRETS, ...others, ...rounds.map(({ silent }) => silent)];
      expect(kept.filter((secret) => heard.match(secret))).toEqual([]);
      expect(heard).toContain(whisperTo(player));
    }
    // The same search finds them where they belong.
    expect(SECRETS.filter((secret) => this.dm.heard.some((each) => each.match(secret)))).toEqual(SECRETS);
  }
}

export class Evening {
  acknowledged = 0;
  #playing = true;
  #failure;

  /** The seats are dealt round the hosts, so that every table spans them all. */
  static async begin(hosts, tableCount = 3) {
    const evening = Object.assign(new Evening(), { hosts, tables: [] });
    let dealt = 0;
    while (evening.tables.length < tableCount)
      evening.tables.push(
        new Table(Object.values(await party(hosts[0])), () => hosts[dealt++ % hosts.length]),
      );
    evening.phones = evening.tables.flatMap(({ phones }) => phones);
    await eventually(() => expect(evening.phones.every(({ view }) => view)).toBe(true));
    evening.games = evening.tables.flatMap((table) =>
      table.players.map((player) => evening.#play(table, player)),
    );
    return evening;
  }

  async #play(table, player) {
    try {
      do await Promise.all([table.playRound(player, () => this.acknowledged++), sleep(PACE_MS)]);
      while (this.#playing);
    } catch (error) {
      this.#failure = error;
    }
  }

  /** Resolves once that many more commands have been acknowledged. */
  async playOn(commands) {
    const target = this.acknowledged + commands;
    await eventually(() => expect(!!this.#failure || this.acknowledged >= target).toBe(true));
    if (this.#failure) throw this.#failure;
  }

  /** Finishes the rounds in hand, then holds that nothing was lost, doubled or leaked. */
  async end(host = this.hosts[0]) {
    this.#playing = false;
    await Promise.all(this.games);
    if (this.#failure) throw this.#failure;
    for (const table of this.tables) await table.audit(host);
    const logs = this.hosts.map(({ log }) => log).join('');
    const kept = [...SECRETS, 'Whispered', ...this.phones.map(({ seat }) => seat.token)];
    expect(kept.filter((secret) => logs.match(secret))).toEqual([]);
  }
}
