import { expect, test } from 'vitest';
import { advanceTrack, EMPTY_TRACK, faultInTerms, penaltyTerms, trackOf } from './track.ts';

const five = { successes: 5, failures: 3, penaltyPerFailure: 0 };
const rolls = (marks) => [...marks].map((mark) => ({ kind: 'roll', success: mark === 'S' }));

test('five before three is won on the seventh roll of S F S S F S S', () => {
  expect(trackOf(five, rolls('SFSSFS')).status).toBe('open');
  expect(trackOf(five, rolls('SFSSFSS'))).toEqual({
    successes: 5,
    failures: 2,
    rolls: 7,
    penalty: 0,
    status: 'won',
  });
});

test('the third failure ends it', () => {
  expect(trackOf(five, rolls('SFF')).status).toBe('open');
  expect(trackOf(five, rolls('SFFF'))).toEqual({
    successes: 1,
    failures: 3,
    rolls: 4,
    penalty: 0,
    status: 'lost',
  });
});

test('the failures that end it can be any number', () => {
  expect(trackOf({ ...five, failures: 1 }, rolls('SF')).status).toBe('lost');
  expect(trackOf({ ...five, failures: 5 }, rolls('FFFF')).status).toBe('open');
});

test.each([
  { kind: 'roll', success: false },
  { kind: 'adjust', successes: -1 },
  { kind: 'interruption', ruling: 'end' },
  { kind: 'end', won: false },
])('nothing counts after the end: %o', (step) => {
  const won = trackOf(five, rolls('SFSSFSS'));
  expect(advanceTrack(five, won, step)).toBe(won);
});

test('the penalty adds up, eases when a failure is removed, and is gone on a retry', () => {
  const souring = { ...five, penaltyPerFailure: 2 };
  expect(trackOf(souring, rolls('F')).penalty).toBe(2);
  expect(trackOf(souring, rolls('FSF')).penalty).toBe(4);
  expect(trackOf(souring, [...rolls('FSF'), { kind: 'adjust', failures: -1 }]).penalty).toBe(2);
  expect(trackOf(souring, [])).toEqual(EMPTY_TRACK);
});

test('the penalty is a term of the roll, which can be kept secret', () => {
  expect(penaltyTerms({ penalty: 0 })).toEqual([]);
  expect(penaltyTerms({ penalty: 4 })).toEqual([{ source: 'Failures so far', value: -4, secret: false }]);
  expect(penaltyTerms({ penalty: 4 }, true)[0].secret).toBe(true);
});

test('each knock is six successes, takes no roll, and leaves failures standing', () => {
  const lock = { ...five, successes: 10 };
  const knock = { kind: 'adjust', successes: 6 };
  expect(trackOf(lock, [...rolls('FF'), knock])).toMatchObject({
    successes: 6,
    failures: 2,
    rolls: 2,
    status: 'open',
  });
  expect(trackOf(lock, [knock, knock])).toMatchObject({ successes: 10, rolls: 0, status: 'won' });
});

test('marks never go below none', () => {
  const track = trackOf(five, [{ kind: 'adjust', successes: -1, failures: -2 }, ...rolls('S')]);
  expect(track).toMatchObject({ successes: 1, failures: 0 });
});

test.each([
  ['SF', 'harmless', 1, 'open'],
  ['SF', 'failure', 2, 'open'],
  ['FF', 'failure', 3, 'lost'],
  ['SF', 'end', 1, 'lost'],
])(
  'after %s, an interruption ruled %s leaves %i failures and the check %s',
  (marks, ruling, failures, status) => {
    expect(trackOf(five, [...rolls(marks), { kind: 'interruption', ruling }])).toMatchObject({
      failures,
      rolls: 2,
      status,
    });
  },
);

test('the DM can end it either way', () => {
  expect(trackOf(five, [{ kind: 'end', won: true }]).status).toBe('won');
  expect(trackOf(five, [{ kind: 'end', won: false }]).status).toBe('lost');
});

test.each([
  [{}, undefined],
  [{ successes: 0 }, 'Successes must be a whole number from 1 to 200.'],
  [{ successes: 2.5 }, 'Successes must be a whole number from 1 to 200.'],
  [{ failures: 101 }, 'Failures must be a whole number from 1 to 100.'],
  [{ failures: NaN }, 'Failures must be a whole number from 1 to 100.'],
  [{ penaltyPerFailure: -2 }, 'The penalty for each failure must be a whole number from 0 to 100.'],
])('terms with %o: %s', (change, fault) => {
  expect(faultInTerms({ ...five, ...change })).toBe(fault);
});
