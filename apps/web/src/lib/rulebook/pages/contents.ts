import type { Page } from './page.ts';

const TITLES = { skill: 'Skills', topic: 'How checks work', check: 'Abilities and saves', pack: 'Packs' };

/** A book's pages under the headings of its contents, with skills by name. */
export function contentsOf(pages: Map<string, Page>): { title: string; pages: Page[] }[] {
  return Object.entries(TITLES).map(([kind, title]) => {
    const own = [...pages.values()].filter((page) => page.kind === kind);
    return { title, pages: kind === 'skill' ? own.sort((a, b) => a.name.localeCompare(b.name, 'en')) : own };
  });
}
