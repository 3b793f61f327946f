import type { Skill } from '../../declaration.ts';

export const search: Skill = { id: 'search', name: 'Search', ability: 'int', visibility: 'SECRET' };
