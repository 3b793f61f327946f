import type { Skill } from '../../declaration.ts';

export const bluff: Skill = { id: 'bluff', name: 'Bluff', ability: 'cha' };
