import type { Skill } from '../../declaration.ts';

export const useRope: Skill = {
  id: 'use-rope',
  name: 'Use Rope',
  ability: 'dex',
  synergies: [{ from: 'escape-artist', tick: 'Binding someone' }],
};
