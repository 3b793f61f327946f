import type { Skill } from '../../declaration.ts';

export const openLock: Skill = { id: 'open-lock', name: 'Open Lock', ability: 'dex', untrained: false };
