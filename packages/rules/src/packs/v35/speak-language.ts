import type { Skill } from '../../declaration.ts';

export const speakLanguage: Skill = { id: 'speak-language', name: 'Speak Language', kind: 'lore' };
