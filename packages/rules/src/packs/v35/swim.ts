import type { Skill } from '../../declaration.ts';

export const swim: Skill = { id: 'swim', name: 'Swim', ability: 'str', armor: 2 };
