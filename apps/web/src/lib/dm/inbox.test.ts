import { expect, test } from 'vitest';
import { inTurn, onArrival } from './inbox.ts';

const unasked = (id) => ({ id, visibility: 'SECRET', pending: true, entries: [{ roll: {} }] });
const hoarded = (id) => ({ id, asked: true, visibility: 'SECRET', entries: [{ roll: {}, outcome: {} }] });
const request = (id) => ({ id, asked: true, visibility: 'HIDDEN_DC', entries: [{ roll: null }] });
const rolled = ({ entries }) => !!entries[0].roll;

test('of several secret rolls only the oldest unfolds, and the next when it has gone', () => {
  const [a, b, c] = ['a', 'b', 'c'].map(unasked);
  expect(inTurn([a, b, c], {}, rolled)).toEqual({ a: true });
  expect(inTurn([b, c], { a: true }, rolled)).toEqual({ b: true });
});

test('what the DM has folded or unfolded by hand stays so', () => {
  const [a, b] = ['a', 'b'].map(unasked);
  expect(inTurn([a, b], { a: false }, rolled)).toEqual({ a: false });
  expect(inTurn([a, b], { b: true }, rolled)).toEqual({ b: true });
});

test('a hoard stays folded, and neither it nor an unanswered request holds up a roll', () => {
  const checks = [hoarded('ruby'), request('climb'), unasked('search')];
  expect(inTurn(checks, {}, rolled)).toEqual({ climb: true, search: true });
  expect(onArrival([hoarded('ruby')], {}, [], true)).toEqual({});
});

test('a new request unfolds, and on a phone folds the last request but no player’s roll', () => {
  const checks = [unasked('search'), request('hide'), request('climb')];
  const arrive = (cramped) => onArrival(checks, { search: true, hide: true }, ['search', 'hide'], cramped);
  expect(arrive(true)).toEqual({ search: true, hide: false, climb: true });
  expect(arrive(false)).toEqual({ search: true, hide: true, climb: true });
});
