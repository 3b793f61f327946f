import type { Skill } from '../../declaration.ts';

export const craft: Skill = {
  id: 'craft',
  name: 'Craft',
  ability: 'int',
  specialities: [
    'alchemy',
    'armorsmithing',
    'blacksmithing',
    'bowmaking',
    'carpentry',
    'leatherworking',
    'stonemasonry',
    'trapmaking',
    'weaponsmithing',
  ],
};
