import { listen as later } from '../v35/listen.ts';
import { revised, share, unchecked, without } from './borrow.ts';

export const listen = share(later, {
  time: 'No action, or a full round to listen again',
  tasks: revised(later, {
    sound: (task) => ({
      ...without('battle', 'whisper', 'distracted', 'makes-out-words')(task),
      summary: 'Distance, doors and walls all raise the DC.',
    }),
    sneak: (task) => unchecked(without('distracted')(task)),
  }),
});
