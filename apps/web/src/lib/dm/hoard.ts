import { parsePricedItem, type PricedItem } from '@take-ten/rules';

export const MOST_HOARD_ITEMS = 60;

export type HoardLine = { line: string } & (
  { item: PricedItem & { rare: boolean }; exotic: boolean } | { error: string }
);

const RARE = /\s*[,(]?\s*\b(rare|exotic)\)?\s*$/i;

/** One item to a line, as `ruby 500`; `rare` or `exotic` after the price marks it so. Empty lines are passed over. */
export function readHoard(text: string): HoardLine[] {
  const lines = text.split(/\r\n?|\n/).filter((line) => /[^\s,;|]/.test(line));
  if (lines.length > MOST_HOARD_ITEMS)
    return [{ line: '', error: `A hoard can have at most ${MOST_HOARD_ITEMS} lines at a time.` }];
  return lines.map((line) => {
    const parsed = parsePricedItem(line.slice(0, 300).replace(RARE, ''));
    if (!parsed.ok) return { line, error: parsed.error };
    const { name, copper } = parsed.value;
    if (!name || !copper || name.length > 120)
      return { line, error: `“${line.trim()}” needs a short name and then a price, as in “ruby 500”.` };
    const rarity = RARE.exec(line)?.[1]?.toLowerCase();
    return { line, item: { name, copper, rare: !!rarity }, exotic: rarity === 'exotic' };
  });
}
