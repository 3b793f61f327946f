// Where two versions of a page part ways: one edition against the other, or a pack against what it covers.
import { joined, type Grid, type Page, type Section } from './page.ts';

/** What a part states, by the name of each statement. */
function statements(part: Page | Section): Map<string, string> {
  const stated = new Map(part.facts);
  if (part.summary) stated.set('In short', part.summary);
  for (const { title, rows, folded } of part.grids)
    if (!folded)
      for (const {
        cells: [name = '', ...figures],
      } of rows)
        stated.set(joined([title, name], ': '), figures.join(', '));
  if ('notes' in part) for (const { title, text } of part.notes) stated.set(title, text);
  else for (const { when, words, more } of part.results) stated.set(when, joined([words, more], ' '));
  return stated;
}

function differing(title: string, columns: string[], sides: Map<string, string>[]): Grid {
  const names = new Set(sides.flatMap((side) => [...side.keys()]));
  const rows = [...names]
    .map((name) => ({ anchor: '', cells: [name, ...sides.map((side) => side.get(name) ?? '—')] }))
    .filter(({ cells }) => cells[1] !== cells[2]);
  return { title, columns: ['Rule', ...columns], rows };
}

/** A table of the page's own differences, and one for each task that both have. Empty if they agree. */
export function differences(before: Page, after: Page, columns: [string, string]): Grid[] {
  const idOf = ({ anchor }: Section) => anchor.split('/')[1];
  const twinIn = (page: Page, section: Section) => page.sections.find((each) => idOf(each) === idOf(section));
  const own = (page: Page, other: Page) => {
    const alone = page.sections.filter((section) => !twinIn(other, section)).map(({ name }) => name);
    return new Map([['Name', page.name], ...statements(page), ['Tasks of its own', alone.join(', ') || '—']]);
  };
  return [
    differing('', columns, [own(before, after), own(after, before)]),
    ...after.sections.flatMap((section) => {
      const twin = twinIn(before, section);
      return twin ? differing(section.name, columns, [statements(twin), statements(section)]) : [];
    }),
  ].filter(({ rows }) => rows.length);
}
