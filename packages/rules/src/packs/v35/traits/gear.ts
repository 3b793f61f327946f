import type { Trait } from '../../../declaration.ts';
import { slug } from '../../../measures.ts';

// Tools are ticked at roll time: owning one is not using it, and a printed total leaves them out.
const tool = (name: string, value: number, to: string[], tick = name, summary?: string): Trait => ({
  id: slug(name),
  name,
  kind: 'gear',
  ...(summary && { summary }),
  modifiers: [{ to, value, type: 'circumstance', tick }],
});

const THIEVERY = ['disable-device', 'open-lock'];

export const gear: Trait[] = [
  tool('Alchemist’s lab', 2, ['craft-alchemy']),
  tool('Improvised artisan’s tools', -2, ['craft']),
  tool('Masterwork artisan’s tools', 2, ['craft']),
  tool('Improvised thieves’ tools', -2, THIEVERY),
  tool('Masterwork thieves’ tools', 2, THIEVERY),
  tool('Climber’s kit', 2, ['climb']),
  tool('Disguise kit', 2, ['disguise'], undefined, 'Good for ten uses.'),
  tool('Healer’s kit', 2, ['heal'], undefined, 'Good for ten uses.'),
  tool('Magnifying glass', 2, ['appraise'], 'Magnifying glass, on something small or finely worked'),
  tool('Merchant’s scale', 2, ['appraise'], 'Merchant’s scale, on something valued by weight'),
  tool('Masterwork instrument', 2, ['perform']),
  tool(
    'Masterwork tool',
    2,
    ['skills'],
    'A masterwork tool made for this job',
    'Several on one check count once.',
  ),
  tool('Silk rope', 2, ['use-rope']),
  tool('Military saddle', 2, ['ride'], 'Military saddle, to stay seated'),
  tool('Crowbar', 2, ['strength'], 'Crowbar, to force something open'),
  tool(
    'Portable ram',
    2,
    ['strength'],
    'Portable ram, to break a door',
    'A second person on the ram adds another +2 without rolling.',
  ),
];
