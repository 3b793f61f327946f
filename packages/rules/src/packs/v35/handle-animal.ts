import type { Skill } from '../../declaration.ts';

export const handleAnimal: Skill = {
  id: 'handle-animal',
  name: 'Handle Animal',
  ability: 'cha',
  untrained: false,
};
