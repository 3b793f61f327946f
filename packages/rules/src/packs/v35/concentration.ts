import type { Skill } from '../../declaration.ts';

export const concentration: Skill = { id: 'concentration', name: 'Concentration', ability: 'con' };
