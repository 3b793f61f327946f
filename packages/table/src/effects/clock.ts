import type { Turn } from '../turn.ts';

export function passTime(turn: Turn, seconds: number): void {
  const clock = turn.info.clock + seconds;
  turn.put('info', { ...turn.info, clock });
  for (const { id, endsAt } of turn.all('effects'))
    if (endsAt !== null && endsAt <= clock) turn.remove('effects', id);
}
