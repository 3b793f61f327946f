// The highest rate of rolls that each server holds, and what a connection costs it.
import { Crowd } from '../clients/crowd.js';
import { bareWs, boardgameIo, graphqlWs, socketIo } from '../clients/dialects.js';
import { ENGINES } from '../hosts/places.js';
import { serving } from '../hosts/server.js';
import { options } from '../options.js';
import { figure, median, percentile, printTable, repeat, spread, target } from '../report.js';
import { seed } from '../tables/scribe.js';

const P99_MS = 50;
const HOPELESS_MS = 500;
const RANGE = [250, 8000];
const HALVINGS = 6;
/** Every server is warmed, and has its CPU measured, at this many rolls a second. */
const EASY_RATE = 500;

const SERVERS = {
  'take-ten': { name: 'Take Ten', dialect: graphqlWs },
  postgres: { name: 'Take Ten on PostgreSQL', dialect: graphqlWs, engine: 'PostgreSQL' },
  apollo: { name: 'Apollo Server + graphql-ws', dialect: graphqlWs, peer: 'apollo' },
  boardgame: { name: 'boardgame.io', dialect: boardgameIo, peer: 'boardgame' },
  'socket-io': { name: 'socket.io', dialect: socketIo, peer: 'socket-io' },
  ws: { name: 'bare ws', dialect: bareWs, peer: 'ws' },
};

/** The DMs come first and bring their tables into memory, so that what the players add is connections alone. */
async function seatAll(server, crowd, tables) {
  await crowd.seat(tables.map(([dm]) => dm));
  const before = await server.usage({ collect: true });
  const players = tables.flatMap((seats) => seats.slice(1));
  await crowd.seat(players);
  const after = await server.usage({ collect: true });
  const each = (kind) => (after[kind] - before[kind]) / players.length / 1000;
  return { held: each('held'), rss: each('rss') };
}

async function hold(server, crowd, rate) {
  const before = await server.usage();
  const times = await crowd.roll(rate, options.seconds, options.rate ? Infinity : HOPELESS_MS);
  const cpu = ((await server.usage()).cpu - before.cpu) / times.length;
  return { rate, cpu, p50: median(times), p99: percentile(times, 0.99) };
}

/** Bisects by ratio, over the same range for every server. */
async function highest(server, crowd, easy) {
  let [low, high] = RANGE;
  let best = easy.p99 < P99_MS ? easy : { ...easy, rate: 0 };
  for (let step = 0; step < HALVINGS; step++) {
    const trial = await hold(server, crowd, Math.sqrt(low * high));
    console.error(
      `  ${figure(trial.rate)} a second: p50 ${figure(trial.p50)} ms, p99 ${figure(trial.p99)} ms`,
    );
    if (trial.p99 >= P99_MS) high = trial.rate;
    else low = trial.rate;
    if (trial.p99 < P99_MS && trial.rate > best.rate) best = trial;
  }
  return best;
}

async function runOnce({ name, dialect, peer, engine = 'SQLite' }, { original, tables }) {
  async function work(server) {
    const crowd = new Crowd(server.port, dialect);
    const memory = await seatAll(server, crowd, tables);
    await crowd.roll(options.rate ?? EASY_RATE, options.seconds);
    const easy = await hold(server, crowd, options.rate ?? EASY_RATE);
    const best = options.rate ? easy : await highest(server, crowd, easy);
    crowd.close();
    console.error(`${name}: ${figure(best.rate)} a second, p99 ${figure(best.p99)} ms`);
    return { ...memory, rate: best.rate, cpu: best.cpu, easyCpu: easy.cpu, p50: easy.p50, p99: easy.p99 };
  }
  return serving(await ENGINES[engine](original), work, peer);
}

function judge(of) {
  const compare = (what, goal, peer, field, unit, meets) => {
    if (!of('take-ten', field) || !of(peer, field)) return;
    const [ours, theirs] = [median(of('take-ten', field)), median(of(peer, field))];
    // A machine on which a peer holds no rate at all is too busy to compare anything on.
    if (!theirs) return console.error(`${SERVERS[peer].name} held no rate, so it is not compared.`);
    const measured = `${figure(ours / theirs)}× (${figure(ours)} against ${figure(theirs)}${unit})`;
    target(`${what}, against ${SERVERS[peer].name}`, goal, measured, meets(ours / theirs));
  };
  if (!options.rate)
    for (const [peer, times] of Object.entries({ apollo: 2, boardgame: 2, 'socket-io': 1 }))
      compare('Rolls a second', `${times}×`, peer, 'rate', '', (ratio) => ratio >= times);
  compare('Memory per connection', '0.5×', 'apollo', 'held', ' kB', (ratio) => ratio <= 0.5);
}

export async function rolls() {
  const chosen = Object.entries(SERVERS).filter(
    ([key, { engine = 'SQLite' }]) => ENGINES[engine] && (options.servers?.includes(key) ?? true),
  );
  const seeded = {};
  const runs = {};
  // Each run goes round all the servers, so that a change in the machine's mood falls on them alike.
  await repeat(async () => {
    for (const [key, server] of chosen) {
      const { engine = 'SQLite' } = server;
      if (!seeded[engine]) {
        const original = await ENGINES[engine]();
        seeded[engine] = { original, tables: await seed(original, { tables: options.tables }) };
      }
      (runs[key] ??= []).push(await runOnce(server, seeded[engine]));
    }
  });

  const of = (key, field) => runs[key]?.map((run) => run[field]);
  const print = (columns) =>
    printTable(
      [`${figure(options.tables)} tables × 7 clients`, ...Object.values(columns)],
      chosen.map(([key, { name }]) => [name, ...Object.keys(columns).map((field) => spread(of(key, field)))]),
    );
  print({
    ...(!options.rate && { rate: 'Rolls a second held', cpu: 'CPU µs a roll, at that rate' }),
    held: 'Heap kB a connection',
    rss: 'Resident kB a connection',
  });
  print({
    easyCpu: `CPU µs a roll, at ${figure(options.rate ?? EASY_RATE)} a second`,
    p50: 'p50 ms',
    p99: 'p99 ms',
  });
  judge(of);
}
