import type { Skill } from '../../declaration.ts';

export const autohypnosis: Skill = {
  id: 'autohypnosis',
  name: 'Autohypnosis',
  ability: 'wis',
  untrained: false,
  synergies: [{ from: 'concentration' }],
};
