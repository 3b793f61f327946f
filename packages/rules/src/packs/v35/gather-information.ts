import type { Skill } from '../../declaration.ts';

export const gatherInformation: Skill = {
  id: 'gather-information',
  name: 'Gather Information',
  ability: 'cha',
  synergies: [{ from: 'knowledge-local' }],
};
