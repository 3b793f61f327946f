// Ports, folders and processes that last no longer than the benchmark.
import { once } from 'node:events';
import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** From the bundle, which lies in `dist`. */
export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

const scratch = mkdtempSync(join(tmpdir(), 'take-ten-bench-'));
// PostgreSQL may run as another user, who must reach its own folder within.
chmodSync(scratch, 0o711);
const children = new Map();

process.on('exit', () => {
  for (const [child, signal] of children) child.kill(signal);
  rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
});

export const newFolder = () => mkdtempSync(join(scratch, 'data-'));

export function adopt(child, signal = 'SIGKILL') {
  children.set(child, signal);
  return child.once('exit', () => children.delete(child));
}

export async function freePort() {
  const listener = createServer();
  await new Promise((listening) => listener.listen(0, '127.0.0.1', listening));
  const { port } = listener.address();
  await once(listener.close(), 'close');
  return port;
}

/** Resolves once a process has printed the words. If it ends first, the error holds all that it said. */
export function saying(child, words) {
  return new Promise((resolve, reject) => {
    let said = '';
    const hear = (text) => (said = (said + text).slice(-4000)).includes(words) && resolve();
    child.stdout.on('data', hear);
    child.stderr.on('data', hear);
    child.once('exit', () => reject(new Error(`A server did not start:\n${said}`)));
  });
}
