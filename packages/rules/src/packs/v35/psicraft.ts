import type { Skill } from '../../declaration.ts';

export const psicraft: Skill = {
  id: 'psicraft',
  name: 'Psicraft',
  ability: 'int',
  untrained: false,
  synergies: [{ from: 'knowledge-psionics' }],
};
