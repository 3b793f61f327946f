import { concentration as later } from '../v35/concentration.ts';
import { spellLevel } from '../v35/parts/inputs.ts';
import { revised, share, without } from './borrow.ts';

export const concentration = share(later, {
  tasks: [
    ...revised(later, {
      defensive: (task) => ({
        ...task,
        summary: 'Cast a spell without provoking attacks of opportunity.',
        inputs: [spellLevel()],
      }),
      distraction: without('entangled'),
      'hide-display': null,
      'psionic-focus': null,
    }),
    {
      id: 'entangled',
      name: 'Cast while entangled',
      summary: 'The spell’s level makes no difference.',
      keywords: ['net'],
      dc: 15,
    },
  ],
});
