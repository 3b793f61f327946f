import type { Skill, Task } from '../../declaration.ts';
import { fail, pass } from '../v35/parts/outcomes.ts';

const dodging = (id: string, dc: number, summary: string): Task => ({
  id,
  name: `Tumble ${id} foes`,
  summary,
  keywords: ['attack of opportunity'],
  once: 'round',
  take10: false,
  dc,
  outcomes: [
    pass('Untouched', `You tumble up to 20 ft ${id} your foes, and give them no opening.`),
    fail('Provokes', `You tumble up to 20 ft ${id} your foes, but provoke attacks of opportunity.`),
  ],
});

export const tumble: Skill = {
  id: 'tumble',
  name: 'Tumble',
  ability: 'dex',
  armor: 1,
  keywords: ['acrobatics', 'roll', 'somersault', 'flip'],
  summary: 'Roll past danger, or out of a fall. It cannot be used while armor or a load slows you.',
  untrained: false,
  time: 'Part of a move',
  retry: 'Once a round.',
  synergies: [{ from: 'jump' }],
  words: { success: 'You tumble cleanly.', failure: 'You tumble clumsily.' },
  tasks: [
    dodging('past', 15, 'One check covers the whole tumble, however many foes it passes.'),
    dodging('through', 25, 'Go over, under or between foes. Even a failure gets you through.'),
    {
      id: 'fall',
      name: 'Soften a fall',
      summary: 'Roll as you land.',
      keywords: ['falling damage'],
      time: 'No action',
      retry: 'No.',
      dc: 15,
      outcomes: [
        pass('Rolls', 'You roll with it: take damage as if the fall were 10 ft shorter.'),
        fail('Lands hard', 'You land hard, and take damage for the whole fall.'),
      ],
    },
  ],
};
