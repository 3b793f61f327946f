import { randomUUID } from 'node:crypto';
import { getNamedType } from 'graphql';
import { expect, test } from 'vitest';
import { codeOf, party, serve } from '../../test/harness.ts';
import { schema } from './schema.ts';

/** Enough for a document to be compiled along the way. */
const RUNS = [1, 2, 3, 4, 5, 6];

const everything = (type, rename) =>
  type.getFields
    ? `{ __typename ${Object.values(type.getFields())
        .map((field) => rename(type, field) + everything(getNamedType(field.type), rename))
        .join(' ')} }`
    : '';

const wholeUnion = (rename) =>
  `{ ${schema
    .getType('TableView')
    .getTypes()
    .map((type) => `... on ${type.name} ${everything(type, rename)}`)
    .join(' ')} }`;

test('one selection of the whole union serves every seat, however often it is sent', async () => {
  const { dm, vex } = await party(await serve());
  await vex.send('submitRoll', { task: 'climb', d20: 12, modifier: 7 });
  await dm.send('startComplexCheck', { skill: 'open-lock', dc: 20, successes: 3 });
  const plain = wholeUnion((_, { name }) => name);
  for (const seat of RUNS.flatMap(() => [dm, vex]))
    expect(await seat.get(`{ table ${plain} }`)).toMatchObject(await seat.table());
  expect((await vex.watch(plain)).view.checks[0].entries[0]).toMatchObject({ total: 19, repeats: 0 });

  const renamed = wholeUnion((type, { name }) => `${type.name}_${name}: ${name}`);
  expect((await vex.get(`{ table ${renamed} }`)).PlayerTable_checks).toHaveLength(1);
});

test.each([
  '{ table { ... on DmTable { a: role a: snapshot } } }',
  '{ history(limit: 1) { next } history(limit: 2) { next } }',
])('two meanings of one name in one answer are refused: %s', async (query) => {
  const { dm } = await party(await serve());
  expect(codeOf(await dm.http(query))).toBe('BAD_INPUT');
});

test('a variable within JSON counts every time', async () => {
  const { dm } = await party(await serve());
  const ask = `mutation ($id: ID!, $value: Int!) {
    requestCheck(input: { id: $id, task: "appraise/common", situation: { value: $value } }) { id }
  }`;
  for (const value of RUNS) await dm.get(ask, { id: randomUUID(), value });
  expect((await dm.table()).checks.map(({ situation }) => situation.value)).toEqual(RUNS);
});

test('a variable that is left out changes nothing, and a null one clears', async () => {
  const { dm } = await party(await serve());
  const checkId = await dm.send('requestCheck', { task: 'spot', dc: 15 });
  const amend = `mutation ($id: ID!, $checkId: ID!, $dc: Int) {
    amendCheck(input: { id: $id, checkId: $checkId, dc: $dc }) { id }
  }`;
  const dcs = [];
  for (const dc of [...RUNS.map(() => undefined), null]) {
    await dm.get(amend, { id: randomUUID(), checkId, dc });
    dcs.push((await dm.table()).checks[0].dc);
  }
  expect(dcs).toEqual([15, 15, 15, 15, 15, 15, null]);
});
