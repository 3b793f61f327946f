import type { Skill } from '../../declaration.ts';

export const diplomacy: Skill = {
  id: 'diplomacy',
  name: 'Diplomacy',
  ability: 'cha',
  synergies: [{ from: 'bluff' }, { from: 'knowledge-nobility-and-royalty' }, { from: 'sense-motive' }],
};
