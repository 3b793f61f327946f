// What a page of the rulebook holds: plain words, ready to show, search, compare and print.
import type { Situation, Topic } from '@take-ten/rules';

export interface Row {
  /** Its address, as every `anchor` here is: `climb/climb/surface.ledges`. */
  anchor: string;
  cells: string[];
  hint?: string;
  keywords?: string[];
  /** The address that its first cell leads to. */
  link?: string;
  /** The answers that it stands for, which a calculator opened at this row starts from. */
  answers?: Situation;
}

export interface Grid {
  title: string;
  columns: string[];
  rows: Row[];
  hint?: string;
  /** Seldom wanted, so shown on request. */
  folded?: boolean;
  /** It repeats what other pages say, so a search leaves it out. */
  echo?: boolean;
}

export interface Note {
  anchor: string;
  title: string;
  text: string;
}

export interface Result {
  label: string;
  success: boolean;
  when: string;
  words: string;
  more: string;
}

interface Part {
  anchor: string;
  name: string;
  summary?: string;
  caveat?: string;
  keywords?: string[];
  facts: [label: string, text: string][];
  grids: Grid[];
  /** The pack that added or changed it, in words. */
  mark?: string;
}

export interface Section extends Part {
  results: Result[];
}

export interface Page extends Part {
  kind: 'skill' | 'check' | 'topic' | 'pack' | 'tool';
  aliases?: string[];
  notes: Note[];
  sections: Section[];
}

export const EMPTY_PAGE = { facts: [], grids: [], notes: [], sections: [] } satisfies Partial<Page>;

export const capital = (text: string): string => text.replace(/^./u, (first) => first.toUpperCase());

/** Lowers a label's first letter for the middle of a sentence, but not that of "DC". */
export const lower = (text: string): string =>
  text.replace(/^\p{Lu}(?!\p{Lu})/u, (first) => first.toLowerCase());

export const either = (words: string[]): string =>
  words.length > 1 ? `${words.slice(0, -1).join(', ')} or ${words.at(-1)}` : (words[0] ?? '');

export const joined = (parts: (string | number | false | undefined)[], by = ', '): string =>
  parts.filter(Boolean).join(by);

/** The parts that a skill and a topic declare alike. */
export function declaredParts({
  id,
  name,
  aliases,
  keywords,
  summary,
  caveat,
  notes = [],
  tables = [],
}: Topic) {
  return {
    anchor: id,
    name,
    aliases,
    keywords,
    summary,
    caveat,
    notes: notes.map((note, index): Note => ({ anchor: `${id}/_note/${index}`, ...note })),
    grids: tables.map(({ rows, ...table }, place): Grid => ({
      ...table,
      rows: rows.map((cells, index) => ({ anchor: `${id}/_table/${place}.${index}`, cells })),
    })),
  };
}
