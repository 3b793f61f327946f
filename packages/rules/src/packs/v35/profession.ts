import type { Skill } from '../../declaration.ts';

export const profession: Skill = {
  id: 'profession',
  name: 'Profession',
  ability: 'wis',
  untrained: false,
  specialities: ['herbalist', 'miner', 'sailor'],
};
