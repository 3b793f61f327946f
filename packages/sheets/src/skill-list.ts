// "Climb +8, Knowledge (arcana, the planes) +40, Survival +14* (+16 following tracks)"
import { ABILITIES, BONUS_TYPES } from '@take-ten/rules';
import type { Draft } from './draft.ts';
import { DASHES, isNothing, MARKS, readNumber } from './numbers.ts';
import type { Vocabulary } from './skill-names.ts';
import { quote, signed } from './text.ts';

export interface Entry {
  name: string;
  /** With its sign, if it had one. */
  total: string;
  marked: boolean;
  /** What stood in brackets after the total. */
  aside?: string;
}

/** What lies between two commas. It is read whole or not at all, as damage may have changed any part. */
export interface Piece {
  text: string;
  entries: Entry[];
  afterSemicolon: boolean;
}

const LONGEST_PIECE = 400;
const NAME = `\\p{L}[\\p{L}\\p{M}'’./& -]{0,60}?(?:: ?\\p{L}[\\p{L}& ]{0,40}?)?(?: ?\\([^()+]*\\))?[${MARKS}]?`;
// A dash that stands apart from its digits may be a minus or mere punctuation, so it matches nothing.
const GAP = `(?<![ ${DASHES}])(?: ?[:=] ?| [${DASHES}] (?=[+${DASHES}])| |(?=[+${DASHES}]))`;
const TOTAL = `((?:\\+ ?|[${DASHES}])?\\d{1,4})([${MARKS}]{0,3})(?: ?[([]([^()[\\]]*)[)\\]])?([${MARKS}]{0,3})`;
const ENTRY = new RegExp(`(?:and )?(${NAME})${GAP}${TOTAL}(?: (?=\\p{L})|\\.?$)`, 'guy');
const CELL = new RegExp(`^${TOTAL}$`, 'u');
const CONDITIONAL = new RegExp(`^((?:\\+ ?|[${DASHES}])\\d{1,3})[${MARKS}]? (\\p{L}.*)$`, 'u');
const NEXT_ASIDE = new RegExp(`[,;] ?(?:and |or )?(?=[+${DASHES}]\\d|[\\d.]+ ranks?)|(?<=ranks?)[,;]`, 'i');
/** "(+2 racial)" explains a total, where "(+16 following tracks)" replaces it. */
const EXPLAINS = new RegExp(
  `^(?:${[...BONUS_TYPES, ...ABILITIES, 'ranks?', 'misc', 'from', 'acp', 'armor', 'item', 'feat'].join('|')})\\b|^(?:bonus|penalty|more|extra)\\b|[+${DASHES}]\\d`,
  'i',
);

const entryOf = (name: string, [total = '', before, aside, after]: (string | undefined)[]): Entry => ({
  name,
  total,
  marked: Boolean(before || after),
  aside,
});

function entriesOf(known: Vocabulary, text: string): Entry[] {
  if (text.length > LONGEST_PIECE) return [];
  const matches = [...text.matchAll(ENTRY)];
  if (matches.reduce((length, [whole]) => length + whole.length, 0) < text.length) return [];
  const entries = matches.map(([, name = '', ...rest]) => entryOf(name, rest));
  // With no comma to go by, only a familiar name starts a skill: "Hide +4 in forest +8" is not two.
  return entries.slice(1).every(({ name }) => known.opensWithSkill(name)) ? entries : [];
}

export function splitList(known: Vocabulary, list: string): Piece[] {
  const pieces: Piece[] = [];
  let afterSemicolon = false;
  let start = 0;
  // Closed brackets are stepped over, so that one left open spoils only its own piece.
  for (const { 0: mark, index } of `${list},`.matchAll(/\([^()]*\)|\[[^[\]]*\]|[;\t•·]|,(?!(?<=\d,)\d)/g)) {
    if (mark.length > 1) continue;
    const text = list.slice(start, index).trim();
    if (!isNothing(text.replace(/\.$/, '')))
      pieces.push({ text, entries: entriesOf(known, text), afterSemicolon });
    afterSemicolon ||= mark === ';';
    start = index + 1;
  }
  return pieces;
}

/** Whether text with no label is a list of skills: it opens as one does, and a familiar skill can be read. */
export function isSkillList(known: Vocabulary, text: string): boolean {
  const pieces = splitList(known, text.slice(0, LONGEST_PIECE * 2));
  const opensWithBonus = /^\D/.test(pieces[0]?.entries[0]?.total ?? '') && !known.hasOwner(text);
  return (
    (known.opensWithSkill(text) || opensWithBonus) &&
    pieces.some(({ entries }) => entries.some(({ name }) => known.opensWithSkill(name)))
  );
}

export function addEntry(draft: Draft, { name, total, marked, aside = '' }: Entry, ranks?: string): void {
  const conditionals = [];
  for (const part of aside.split(NEXT_ASIDE).map((each) => each.trim())) {
    const [, amount, when = ''] = CONDITIONAL.exec(part) ?? [];
    const [other, counted] = [readNumber(amount), /^([\d.½]{1,5}) ranks?$/i.exec(part)?.[1]];
    if (counted) ranks ??= counted;
    else if (other !== undefined && !EXPLAINS.test(when)) conditionals.push({ total: other, when });
    else if (part) draft.report(`${quote(`(${part})`)} after ${name} ${total} was not read.`);
  }
  if (marked) draft.note(`${name} has a footnote mark: any bonus that the footnote gives was not added.`);
  draft.add({ name, total, ranks, conditionals });
}

/** A table's cell, which may be written as in a list: "+14 (+16 following tracks)". */
export function addCell(draft: Draft, name: string, cell: string, ranks?: string): void {
  const [whole, ...parts] = CELL.exec(cell) ?? [];
  if (whole) addEntry(draft, entryOf(name, parts), ranks);
  else draft.add({ name, total: cell, ranks });
}

export function addPieces(draft: Draft, pieces: Piece[]): void {
  const someSigned = pieces.some(({ entries }) => entries.some(({ total }) => /^\D/.test(total)));
  for (const { text, entries } of pieces) {
    if (!entries.length) draft.report(`${quote(text)} is not a skill and a total, such as “Spot +4”.`);
    for (const entry of entries) {
      if (someSigned && /^\d/.test(entry.total))
        draft.note(
          `${entry.name} ${entry.total} has no sign, and was read as ${signed(Number(entry.total))}.`,
        );
      addEntry(draft, entry);
    }
  }
}
