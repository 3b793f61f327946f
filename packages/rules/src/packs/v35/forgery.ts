import type { Skill } from '../../declaration.ts';

export const forgery: Skill = { id: 'forgery', name: 'Forgery', ability: 'int', visibility: 'SECRET' };
