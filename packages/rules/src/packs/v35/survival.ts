import type { Skill } from '../../declaration.ts';

export const survival: Skill = {
  id: 'survival',
  name: 'Survival',
  ability: 'wis',
  aliases: ['Wilderness Lore'],
  counterparts: ['wilderness-lore'],
};
