import { readFileSync } from 'node:fs';
import { buildClientSchema, getIntrospectionQuery, printSchema } from 'graphql';
import { expect, test } from 'vitest';
import { Device, serve } from '../../test/harness.ts';
import { schema, schemaText } from './schema.ts';

const committed = readFileSync(new URL('../../schema.graphql', import.meta.url), 'utf8').replaceAll(
  '\r\n',
  '\n',
);

test('the committed schema is current (to renew it: npm run schema -w apps/server)', () => {
  expect(committed).toBe(schemaText());
});

test('introspection gives the same schema, however often it is asked', async () => {
  const anyone = new Device(await serve());
  for (let asked = 0; asked < 5; asked++)
    expect(`${printSchema(buildClientSchema((await anyone.http(getIntrospectionQuery())).data))}\n`).toBe(
      schemaText(),
    );
});

test.each([
  ['RequestCheckInput', 'id', 'ID!'],
  ['RequestCheckInput', 'task', 'String!'],
  ['RequestCheckInput', 'characterIds', '[ID!]'],
  ['RequestCheckInput', 'dc', 'Int'],
  ['RequestCheckInput', 'situation', 'JSON'],
  ['RequestCheckInput', 'visibility', 'Visibility'],
  ['RequestCheckInput', 'script', '[ScriptLineInput!]'],
  ['SaveItemInput', 'copper', 'Float!'],
  ['AddEffectInput', 'modifiers', 'JSON'],
  ['DmTable', 'role', 'String!'],
  ['DmTable', 'online', '[ID!]'],
  ['DmCheck', 'at', 'Float!'],
  ['PlayerTable', 'checks', '[PlayerCheck!]!'],
])('%s.%s is %s', (type, field, expected) => {
  expect(String(schema.getType(type).getFields()[field].type)).toBe(expected);
});

test('a shape’s description carries over', () => {
  expect(schema.getType('RequestCheckInput').getFields().dc.description).toBe('Overrides the task’s own.');
});
