import type { Skill } from '../../declaration.ts';
import { BAD_FAIL, fail, pass } from '../shared/parts.ts';

const WORDS = {
  success: 'You follow the gist of what is said.',
  failure: 'You cannot make out what is said.',
};

export const readLips: Skill = {
  id: 'read-lips',
  name: 'Read Lips',
  ability: 'int',
  counterparts: ['spot'],
  keywords: ['lip reading', 'eavesdrop'],
  summary: 'Follow speech by sight. Only rogues can take ranks in it.',
  visibility: 'SECRET',
  untrained: false,
  time: '1 minute',
  retry: 'Once a minute.',
  words: WORDS,
  usual: 'speech',
  tasks: [
    {
      id: 'speech',
      name: 'Follow a minute of speech',
      summary:
        'Watch a speaker within 30 feet, in a language that you know. Hard or mumbled speech raises the DC.',
      dc: 15,
      outcomes: [
        pass('Follows it', WORDS.success),
        fail('Misreads', WORDS.success, {
          id: 'misreads',
          when: BAD_FAIL,
          misleads: true,
          truth: 'Give a false gist.',
        }),
        fail('Nothing', WORDS.failure),
      ],
    },
  ],
};
