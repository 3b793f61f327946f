import type { Skill } from '../../declaration.ts';

export const escapeArtist: Skill = {
  id: 'escape-artist',
  name: 'Escape Artist',
  ability: 'dex',
  armor: 1,
  synergies: [{ from: 'use-rope', tick: 'Tied with rope' }],
};
