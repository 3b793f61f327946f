import type { Skill } from '../../declaration.ts';

export const spellcraft: Skill = {
  id: 'spellcraft',
  name: 'Spellcraft',
  ability: 'int',
  untrained: false,
  synergies: [{ from: 'knowledge-arcana' }],
};
