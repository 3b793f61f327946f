import type { Skill } from '../../declaration.ts';

export const moveSilently: Skill = {
  id: 'move-silently',
  name: 'Move Silently',
  ability: 'dex',
  armor: 1,
  visibility: 'SECRET',
};
