// One table with a past: weekly evenings of open rolls, secret ones that the DM tells, and silent ones.
import { ENGINES } from '../hosts/places.js';
import { options } from '../options.js';
import { seed, SHEET } from './scribe.js';

const WEEK = 7 * 24 * 60 * 60_000;
const EVENTS_AN_EVENING = 100;
const PLACES = ['the cellar', 'the old mill', 'the north gate', 'the guildhall', 'the ferry'];

/** Said once, on the first evening, so that a search for it reads the whole log. */
export const RARE_WORD = 'sunstone';

async function playOn(scribe, turn) {
  const [dm, ...players] = scribe.seats;
  const player = players[turn % players.length];
  const note = turn ? `At ${PLACES[turn % PLACES.length]}` : `Beside the ${RARE_WORD}`;
  if (turn % 25 === 24) {
    const checkId = await scribe.play(dm, 'requestCheck', { task: 'listen', dc: 15, visibility: 'SILENT' });
    await scribe.play(dm, 'clearChecks', { checkIds: [checkId] });
  } else if (turn % 4 === 3) {
    const checkId = await scribe.play(player, 'submitRoll', { task: 'spot', note });
    await scribe.play(dm, 'tell', { checkId, words: 'Something moved behind the barrels.' });
  } else await scribe.play(player, 'submitRoll', { task: ['climb', 'tumble', 'balance'][turn % 4], note });
}

async function writeCampaign(engine, events) {
  const original = await ENGINES[engine]();
  const evenings = Math.ceil(events / EVENTS_AN_EVENING);
  const since = Date.now() - evenings * WEEK;
  async function play(scribe) {
    for (let turn = 0; scribe.events < events; turn++) {
      scribe.now = Math.max(scribe.now, since + Math.floor(scribe.events / EVENTS_AN_EVENING) * WEEK);
      await playOn(scribe, turn);
    }
  }
  const [seats] = await seed(original, { since, play });
  return { original, seats };
}

const written = new Map();

/** A fresh copy of a table with so many events, and its seats. */
export async function campaign(engine, events) {
  const key = `${engine} ${events}`;
  if (!written.has(key)) written.set(key, await writeCampaign(engine, events));
  const { original, seats } = written.get(key);
  return { place: await ENGINES[engine](original), seats };
}

/** Beside its history, a usual table holds this much, and a large one ten times it. */
async function furnish(dm, times) {
  const add = (count, name, fields) =>
    Array.from({ length: count }, (_, index) => dm.send(name, fields(index + 1)));
  const check = { command: 'requestCheck', input: { task: 'search', dc: 20 } };
  await Promise.all(add(6 * times - 6, 'addCharacter', (n) => ({ name: `Hireling ${n}`, sheet: SHEET })));
  for (let batch = 0; batch < times; batch++)
    await Promise.all([
      ...add(20, 'saveNpc', (n) => ({ name: `Guard ${batch}.${n}`, group: `Post ${batch}`, sheet: SHEET })),
      ...add(40, 'saveItem', (n) => ({ name: `Gem ${batch}.${n}`, copper: 5000 * n })),
      ...add(20, 'savePrepared', (n) => ({ name: `Door ${batch}.${n}`, scene: `Floor ${batch}`, ...check })),
    ]);
}

/** Measures each engine at the usual size and at ten times it. Returns the results by column heading. */
export async function atEachSize(measure) {
  const columns = {};
  for (const engine of Object.keys(ENGINES))
    for (const times of [1, 10]) {
      const table = await campaign(engine, (options.events * times) / 10);
      const heading = `${engine}, ${times === 1 ? 'usual' : 'ten times'}`;
      columns[heading] = await measure({ ...table, times, furnish: (dm) => furnish(dm, times) });
    }
  return columns;
}
