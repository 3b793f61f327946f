import { expect, test } from 'vitest';
import { openLibrary } from './open-library.ts';

const library = await openLibrary();
const find = (query, edition = 'V3_5') => library.search(edition).find(query);

// Model-labelled. Each line is the right page (or pages, with |), and then what people type for it.
const QUERIES = {
  V3_5: `
jump: jmp, jupm, how far can a halfling jump, long jump, leap a pit, high jump, jumping, jump over a pit
jump: halfling jump, standing jmp
disable-device: disabel, disable devise, disarm trap, remove traps, sabotage, jam a lock, defuse
disable-device: magic trap disable, thieves tools disarm
knowledge-dremwuth: dremwuth, Drėmwüth, dremwu
sleight-of-hand: pick pocket, pickpocket, slight of hand, steal a purse, hide a dagger, palm, juggling
sleight-of-hand: cutpurse, conceal weapon
survival: survival, wilderness lore, intuit direction, tracking, follow tracks, forage, getting lost
survival: survivl, find food, predict weather, which way is north, tracks in snow
balance: tightrope, balence, narrow ledge, walk on ice
strength|doors: iron door, break down door, kick in door, stuck door, portcullis
move-silently|hide: sneak, stealth
move-silently: move silent, tiptoe, move quietly
heal: stop bleeding, stabilize, first aid, treat poison, dying, long term care, snake bite, cure disease
heal: bleeding out
appraise: apraise, what is this gem worth, appraisal, price of a ruby
climb: clmib, climb a rope, climbing wall, catch myself falling, chimney, scale a cliff
climb: how fast can i climb, slippery wall
bluff: lie, feint, blufff, secret message, fast talk the guard, create a diversion
sense-motive: is he lying, sense motve, hunch, insight, charmed, gut feeling
diplomacy: persuade, diplomcy, haggle, npc attitude, convince the king, make friends, bargain
intimidate: intimdate, threaten, demoralize, interrogate prisoner, scare
open-lock: pick lock, lockpicking, unlock chest, padlock, amazing lock
search: find traps, secret door, serch, look for clues, hidden compartment, pat down
spot: spot, read lips, notice ambush, see invisible, spto
listen: eavesdrop, listen at door, hear, wake up noise, whispering
swim: drowning, stormy water, hold breath, swimming in armor, underwater
tumble: acrobatics, tumbel, tumble past enemy, avoid attack of opportunity, somersault
concentration: cast defensively, concentraton, lose spell, casting while grappled, casting on a horse
use-magic-device: umd, use a wand, activate blindly, rogue uses scroll, emulate alignment
spellcraft: identify spell, spelcraft, copy spellbook, identify potion, learn spell from scroll
spellcraft: counterspell
use-rope: tie up prisoner, grappling hook, knot
escape-artist: escape grapple, manacles, squeeze through, tied up, slip ropes
handle-animal: teach a trick, train dog
ride: mounted combat, stay in saddle, fall off horse, spur mount
disguise: disgise, impersonate, dress as a guard
forgery: fake document, forge signature, counterfeit, forgry
gather-information: rumours, gather info, ask around town
decipher-script: ancient writing, decypher
craft: make a sword, masterwork crafting, weaponsmithing, repair armor, brew alchemy
knowledge: arcana, identify monster, knowlege, monster weakness, religion
take-10-and-20: take 10, take twenty, taking 20, can i take 20, take10
aid-another: aid, help an ally, assist
opposed-checks: opposed tie, contest
stacking: do bonuses stack
synergies: synergy, 5 ranks
complex-checks: skill challenge, complex check
armor-and-load: armor check penalty, full plate, encumbrance, chain shirt, heavy load
conditions: shaken, fatigued
weavesight: weave sight, identify weave
scry: scry
_dice: dice
_licence: ogl
hide: hiding in shadows, sniping
perform: play lute for coin, sing
profession|craft: earn a living
speak-language: languages, illiterate
trained-and-untrained: untrained
checks: natural 20, max ranks
fortitude: fort save
strength: str check
_traits|checks: skill focus, elf
appraise|_traits: magnifying glass`,
  V3_0: `
jump: jmp, standing jump
pick-pocket: pick pocket, sleight of hand
wilderness-lore: survival, track
alchemy: alchemy
animal-empathy: wild empathy
read-lips: lip reading
balance: tightrope`,
};

test('the right page is first for 90% of what people type, and in the top three for 98%', () => {
  const ranks = Object.entries(QUERIES).flatMap(([edition, lines]) =>
    lines
      .trim()
      .split('\n')
      .flatMap((line) => {
        const [pages, queries] = line.split(': ');
        return queries.split(', ').map((query) => {
          const found = find(query, edition).map(({ page }) => page);
          return { query, found, rank: found.findIndex((page) => pages.split('|').includes(page)) + 1 };
        });
      }),
  );
  const share = (most) => ranks.filter(({ rank }) => rank && rank <= most).length / ranks.length;
  const misses = ranks.flatMap(({ query, found, rank }) =>
    rank === 1 ? [] : `${query}: ${found.slice(0, 3)}`,
  );
  expect(ranks.length).toBeGreaterThanOrEqual(100);
  expect(share(1), misses.join('\n')).toBeGreaterThanOrEqual(0.9);
  expect(share(3), misses.join('\n')).toBeGreaterThanOrEqual(0.98);
});

test.each([
  ['jmp', 'jump'],
  ['disabel', 'disable-device'],
  ['dremwuth', 'knowledge-dremwuth'],
  ['pick pocket', 'sleight-of-hand'],
  ['iron door', 'strength/break-door/door.iron'],
  ['stop bleeding', 'heal/first-aid'],
  ['chimney', 'climb/climb/chimney'],
  ['full plate', 'armor-and-load/_trait/full-plate'],
])('“%s” opens at %s', (query, anchor) => {
  expect(find(query)[0].anchor).toBe(anchor);
});

test('a skill that only the other edition has is found there', () => {
  expect(find('scry')[0]).toMatchObject({ edition: 'V3_0', anchor: 'scry' });
});

test.each(['', '   ', '?!', 'zzzzqqqq', 'x'.repeat(5000)])('nonsense finds nothing (%#)', (query) => {
  expect(find(query)).toEqual([]);
});
