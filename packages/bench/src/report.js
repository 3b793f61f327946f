import { options } from './options.js';

export const percentile = (samples, share) =>
  samples.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(samples.length * share) - 1)];

export const median = (samples) => percentile(samples, 0.5);

export const figure = (value) => value.toLocaleString('en-US', { maximumSignificantDigits: 3 });

/** The median, and then the least and the most. */
export function spread(samples, unit = '') {
  const range = `${figure(Math.min(...samples))}–${figure(Math.max(...samples))}`;
  return `${figure(median(samples))}${unit && ` ${unit}`}${samples.length > 1 ? ` (${range})` : ''}`;
}

/** The results of doing something several times, one after another. */
export async function repeat(work, times = options.runs) {
  const results = [];
  for (let index = 0; index < times; index++) results.push(await work(index));
  return results;
}

export async function milliseconds(work) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** As Markdown, so that it can be pasted into the docs. */
export function printTable(heading, rows) {
  const lines = [heading, heading.map(() => '---'), ...rows];
  console.log(`\n${lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n')}`);
}

/** Prints `{ column: { row: cell } }`. */
export function printColumns(corner, columns) {
  const cells = Object.values(columns);
  const rows = Object.keys(cells[0]).map((row) => [row, ...cells.map((column) => column[row])]);
  printTable([corner, ...Object.keys(columns)], rows);
}

const targets = [];

export const target = (what, goal, measured, met) =>
  targets.push([what, goal, measured, met ? 'met' : 'missed']);

export function printTargets() {
  if (!targets.length) return;
  console.log('\n## Targets');
  printTable(['What', 'Target', 'Measured', 'Result'], targets);
}
