import { expect, test } from 'vitest';
import { fileName } from './save-file.ts';

test('a file is named after its table, whatever that is called', () => {
  expect(fileName('Thursday night', '.csv')).toBe('thursday-night.csv');
  expect(fileName('../Drėm: "A/B"?', '.md')).toBe('drem-a-b.md');
  expect(fileName('🎲', '.json')).toBe('take-ten.json');
  expect(fileName('x'.repeat(200), '.md')).toHaveLength(63);
});
