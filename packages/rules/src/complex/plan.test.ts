import { expect, test } from 'vitest';
import { endingOf, milestoneReached, secondsSpent } from './plan.ts';

const track = (successes, status = 'open', rolls = successes) => ({
  successes,
  failures: 0,
  penalty: 0,
  rolls,
  status,
});

test('failed rolls take time too', () => {
  expect(secondsSpent({ secondsPerRoll: 7200 }, track(6, 'won', 8))).toBe(57_600);
});

test('a win that covers a set time replaces the rolls’ own', () => {
  const swim = { secondsPerRoll: 6, secondsIfWon: 3600 };
  expect(secondsSpent(swim, track(2, 'won', 4))).toBe(3600);
  expect(secondsSpent(swim, track(1, 'lost', 4))).toBe(24);
});

test('a milestone is met once, on the way up, and never at the end', () => {
  const plan = {
    milestones: [
      { successes: 3, words: 'First' },
      { successes: 6, words: 'Second' },
    ],
  };
  const met = (before, after, status = 'open') =>
    milestoneReached(plan, track(before), track(after, status))?.words;
  expect([met(1, 2), met(2, 3), met(3, 3), met(3, 4), met(4, 3), met(2, 7), met(5, 6, 'won')]).toEqual([
    undefined,
    'First',
    undefined,
    undefined,
    undefined,
    'Second',
    undefined,
  ]);
});

test('the ending is the reward or the consequence, with how far one came', () => {
  const plan = { successes: 4, reward: 'Out.', consequence: 'Stuck.' };
  expect(endingOf(plan, track(3))).toBeUndefined();
  expect(endingOf(plan, track(4, 'won'))).toBe('Out.');
  expect(endingOf(plan, track(3, 'lost'))).toBe('Stuck.');
  expect(endingOf({ ...plan, distance: 600 }, track(3, 'lost'))).toBe('Stuck. You have come 37 ft.');
  expect(endingOf({ ...plan, distance: 600 }, track(0, 'lost'))).toBe(
    'Stuck. You have come barely past the start.',
  );
});
