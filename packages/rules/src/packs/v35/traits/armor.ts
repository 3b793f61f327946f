import type { Trait } from '../../../declaration.ts';
import { slug } from '../../../measures.ts';

const worn = (name: string, armorPenalty: number, more?: Partial<Trait>): Trait => ({
  id: slug(name),
  name,
  kind: 'armor',
  armorPenalty,
  ...more,
});

const MEDIUM = { tags: ['medium-armor', 'slowed'] };
const HEAVY = { tags: ['heavy-armor', 'slowed'] };

export const armor: Trait[] = [
  worn('Padded armor', 0),
  worn('Leather armor', 0),
  worn('Studded leather', -1),
  worn('Chain shirt', -2),
  worn('Hide armor', -3, MEDIUM),
  worn('Scale mail', -4, MEDIUM),
  worn('Breastplate', -4, MEDIUM),
  worn('Chainmail', -5, MEDIUM),
  worn('Banded mail', -6, HEAVY),
  worn('Full plate', -6, HEAVY),
  worn('Splint mail', -7, HEAVY),
  worn('Half-plate', -7, HEAVY),
  worn('Buckler', -1),
  worn('Light shield', -1),
  worn('Heavy shield', -2),
  worn('Tower shield', -10),
  worn('Masterwork armor', 1, {
    summary: 'Take it with the armor itself. Magic armor is always masterwork.',
  }),
  worn('Masterwork shield', 1, { summary: 'Take it with the shield itself.' }),
  worn('Darkwood shield', 2, { summary: 'Take it with the shield itself, in place of masterwork.' }),
  worn('Mithral armor', 3, { summary: 'Take it with the armor itself, in place of masterwork.' }),
  worn('Mithral shield', 3, { summary: 'Take it with the shield itself, in place of masterwork.' }),
  worn('Hastily donned armor', -1),
];

export const loads: Trait[] = [
  { id: 'medium-load', name: 'Medium load', kind: 'load', armorPenalty: -3, tags: ['slowed'] },
  { id: 'heavy-load', name: 'Heavy load', kind: 'load', armorPenalty: -6, tags: ['heavy-load', 'slowed'] },
];
