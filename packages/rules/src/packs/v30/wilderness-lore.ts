import type { Skill } from '../../declaration.ts';
import { SECONDS } from '../../vocabulary.ts';
import { fail, pass } from '../shared/parts.ts';

const ONCE_A_DAY = { once: 'day', time: 'A day', retry: 'The next day.' } as const;

export const wildernessLore: Skill = {
  id: 'wilderness-lore',
  name: 'Wilderness Lore',
  ability: 'wis',
  aliases: ['Survival'],
  counterparts: ['survival'],
  keywords: ['outdoors', 'woodcraft', 'wild'],
  summary: 'Keep yourself and others fed, safe and on course in the wild, and follow tracks.',
  time: 'Varies with the task',
  retry: 'Not for the same trouble.',
  synergies: [{ from: 'intuit-direction', when: { task: 'navigate' } }],
  words: { success: 'You read the land well.', failure: 'The land tells you nothing.' },
  usual: 'forage',
  tasks: [
    {
      id: 'forage',
      name: 'Live off the land',
      summary: 'Find food and water while traveling at up to half speed. Every 2 over the DC feeds one more.',
      keywords: ['forage', 'hunt', 'food', 'water', 'rations'],
      ...ONCE_A_DAY,
      dc: 10,
      outcomes: [
        pass('Feeds others', 'You find food and water for yourself and {others|other|others}.', {
          id: 'plenty',
          when: { margin: { min: 2 } },
          values: { others: { of: 'margin', step: 2, min: 1 } },
        }),
        pass('Feeds self', 'You find food and water for yourself.'),
        fail('Nothing', 'You find too little to live on.'),
      ],
    },
    {
      id: 'weather',
      name: 'Weather a storm',
      summary:
        'Gain a bonus on Fortitude saves against severe weather. Every 1 over the DC shares it with one more.',
      keywords: ['shelter', 'blizzard', 'heat', 'cold'],
      ...ONCE_A_DAY,
      dc: 15,
      inputs: [
        {
          kind: 'choice',
          id: 'pace',
          label: 'Pace',
          main: true,
          options: [
            { id: 'moving', label: 'Up to half speed', values: { save: 2 } },
            { id: 'halted', label: 'Staying put', values: { save: 4 } },
          ],
        },
      ],
      outcomes: [
        pass(
          'Sheltered',
          'You get {pace.save:signed} on Fortitude saves against the weather, and can share it with {others|other|others}.',
          {
            values: { others: { of: 'margin', min: 0 } },
            effect: {
              name: 'Sheltered',
              text: '{pace.save:signed} on Fortitude saves against severe weather, shared with {others|other|others}.',
              seconds: SECONDS.day,
              modifiers: [{ to: ['fortitude'], value: { of: 'pace.save' }, tick: 'Against severe weather' }],
            },
          },
        ),
        fail('Exposed', 'You find no way to keep the weather off.'),
      ],
    },
    {
      id: 'navigate',
      name: 'Avoid getting lost',
      summary: 'Hold your course through trackless country.',
      keywords: ['lost', 'guide', 'find the way'],
      dc: 15,
      outcomes: [pass('On course', 'You keep to your course.'), fail('Lost', 'You lose your way.')],
    },
    {
      id: 'hazard',
      name: 'Avoid a natural hazard',
      summary: 'See a danger in the land before you walk into it.',
      keywords: ['quicksand', 'avalanche', 'bog'],
      dc: 15,
      outcomes: [
        pass('Avoids it', 'You see the danger in time.'),
        fail('Walks into it', 'You notice nothing amiss.'),
      ],
    },
  ],
};
