import type { Skill } from '../../declaration.ts';

export const heal: Skill = { id: 'heal', name: 'Heal', ability: 'wis' };
