import { newestFirst, type LogCard } from './cards.ts';
import { matches, within, type Filter } from './filter.ts';
import type { Page } from './pages.ts';

/**
 * What was fetched, with the live view laid over it. A live card that is older than the pages in hand waits
 * for its page, so that the list never has a hole in it.
 */
export function overlaid<Card extends LogCard>(
  fetched: Page<Card> | undefined,
  live: Card[],
  filter: Filter,
): Card[] {
  const cards = new Map(fetched?.cards.map((card) => [card.id, card]));
  for (const card of live)
    if (cards.has(card.id) || (card.at >= (fetched?.next ?? 0) && matches(card, filter)))
      cards.set(card.id, card);
  return [...cards.values()].filter((card) => within(card, filter)).sort(newestFirst);
}
