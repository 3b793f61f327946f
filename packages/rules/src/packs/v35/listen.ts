import type { Skill } from '../../declaration.ts';

export const listen: Skill = { id: 'listen', name: 'Listen', ability: 'wis', visibility: 'SECRET' };
