// A printed "(+16 following tracks)" often stands for a bonus that the rules give too: here, Search's synergy.
// Saved under that bonus's source and type, it stacks with it as one source does with itself, and counts once.
import { aptitudeOf, findSkill, ticksOf, type Modifier, type Rulebook, type Sheet } from '@take-ten/rules';
import { capitalised, shorten } from './text.ts';

/** A bonus that the rules give only at times. */
export interface Rival extends Pick<Modifier, 'type' | 'tick'> {
  source: string;
  value: number;
  /** When it applies, in the rules' labels and ids. */
  about: string;
}

/** Each matches the ways that stat blocks and the rules speak of one circumstance. */
const CIRCUMSTANCES = [
  /track|trail/i,
  /under\W?(?:ground|dark)|subterr/i,
  /above\W?ground|natur|\bwild|outdoor/i,
  /\bplan(?:e|ar)/i,
  /\blost|hazard|navigat/i,
  /\brope|\bbind|\bbond|\bbound|\btying/i,
  /scroll|decipher/i,
  /secret|hidden|compartment/i,
  /power.stone|address/i,
  /(?<!power.)stone|metal|smith/i,
  /\bact(?:ing)?\b|in character|observed|watched/i,
];

function speaksOf(printed: string, { about, source }: Rival): boolean {
  // "alchemical items" speaks of Craft (alchemy).
  const craft = /^Craft \((\p{L}{3,5})/u.exec(source)?.[1];
  if (craft && printed.toLowerCase().includes(craft.toLowerCase())) return true;
  return CIRCUMSTANCES.some((words) => words.test(printed) && words.test(about));
}

function conditionalOn(book: Rulebook, sheet: Sheet, key: string): Rival[] {
  const keyed = findSkill(book, key);
  if (!keyed) return [];
  const ticked = ticksOf(book, sheet, keyed).flatMap(({ label }) =>
    aptitudeOf(book, sheet, keyed, { ticks: [label] })
      .terms.filter(({ passing }) => passing)
      .map(({ source, type, value }) => ({ source, type, value, tick: label, about: label })),
  );
  const tested = aptitudeOf(book, sheet, keyed).terms.flatMap(({ source, type, value, when }) =>
    when ? { source, type, value, about: JSON.stringify(when) } : [],
  );
  return [...tested, ...ticked].filter(({ value }) => value > 0);
}

/** What the rules add to a skill at times: first what they add now, then what they would, told of five ranks. */
export function rivalsOf(book: Rulebook, sheet: Sheet, key: string): Rival[] {
  const skills = Object.entries(sheet.skills ?? {}).map(([held, entry]) => [
    held,
    { expert: true, ...entry },
  ]);
  const hopeful: Sheet = { ...sheet, skills: Object.fromEntries(skills) };
  const all = [...conditionalOn(book, sheet, key), ...conditionalOn(book, hopeful, key)];
  return [...new Map(all.map((rival) => [rival.source, rival])).values()];
}

/** The bonuses to tick that make up one printed difference. */
export function bonusesFor(key: string, printed: string, difference: number, rivals: Rival[]): Modifier[] {
  const meant = (words: string) => rivals.filter((rival) => speaksOf(words, rival));
  // "+2 following tracks or underground" is +2 for either, and too small to be for both at once.
  const parts = printed.split(/,? (?:and|or) |, /);
  const firsts = new Set(parts.map((part) => meant(part)[0]));
  const together = [...firsts].reduce((sum, rival) => sum + (rival?.value ?? Infinity), 0);
  if (parts.length > 1 && firsts.size === parts.length && difference < together && together < Infinity)
    return parts.flatMap((part) => bonusesFor(key, part, difference, rivals));

  const label = shorten(capitalised(printed), 120);
  const shares: Omit<Rival, 'about'>[] = [];
  let rest = difference;
  for (const { about, ...rival } of meant(printed)) {
    if (rest <= 0) break;
    shares.push({ ...rival, value: Math.min(rest, rival.value) });
    rest -= Math.min(rest, rival.value);
  }
  if (rest || !shares.length) shares.push({ source: label, value: rest });
  // Under the rules' own label, the roller is offered one tick and not two.
  const tick = (shares.length === 1 && shares[0]?.tick) || label;
  return shares.map(({ source, type, value }) => ({ to: [key], value, source, tick, ...(type && { type }) }));
}
