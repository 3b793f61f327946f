import type { Skill } from '../../declaration.ts';

export const hide: Skill = { id: 'hide', name: 'Hide', ability: 'dex', armor: 1, visibility: 'SECRET' };
