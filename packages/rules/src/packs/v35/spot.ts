import type { Skill } from '../../declaration.ts';

export const spot: Skill = { id: 'spot', name: 'Spot', ability: 'wis', visibility: 'SECRET' };
