// Readies a checkout. It runs before anything is installed, so it imports only Node's built-ins.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

const TURBO = join(ROOT, 'node_modules/turbo/bin/turbo');
const OUTPUTS = ['apps/server/dist', 'apps/web/build'].map((folder) => join(ROOT, folder));
const SOURCES = ['apps', 'packages', 'package-lock.json', 'tsconfig.base.json', 'OGL.txt', 'NOTICE.md'];
const NOT_SOURCE = /^(node_modules|dist|build|e2e|bench|\..*)$/;

function fail(message) {
  console.error(message);
  process.exit(1);
}

/** Runs a program in the foreground, and says whether it succeeded. */
export function run(program, args, env = {}) {
  const options = {
    cwd: ROOT,
    stdio: 'inherit',
    env: { ...process.env, TURBO_TELEMETRY_DISABLED: '1', ...env },
  };
  return spawnSync(program, args, options).status === 0;
}

export const node = (args, env) => run(process.execPath, args, env);
export const turbo = (args, env) => node([TURBO, 'run', ...args], env);
export const npm = (args, env) =>
  process.env.npm_execpath ? node([process.env.npm_execpath, ...args], env) : run('npm', args, env);

const changedAt = (path) => statSync(join(ROOT, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

export function install() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19))
    fail(`Take Ten needs Node 20.19 or later, and this is ${process.version}.`);
  if (existsSync(TURBO) && changedAt('node_modules/.package-lock.json') >= changedAt('package-lock.json'))
    return;
  console.log('Installing what Take Ten needs. This happens once.');
  if (!npm(['ci', '--include=dev', '--ignore-scripts']))
    fail('The install failed. Check the network and try again.');
}

function fingerprint(path, hash) {
  const stats = statSync(path);
  if (!stats.isDirectory()) return hash.update(`${path} ${stats.size} ${stats.mtimeMs}\n`);
  for (const name of readdirSync(path).sort())
    if (!NOT_SOURCE.test(name)) fingerprint(join(path, name), hash);
  return hash;
}

/** Builds, unless no source has changed: then it starts no tool at all. */
export function build() {
  const stamp = join(ROOT, 'node_modules/.take-ten-built');
  const sources = SOURCES.reduce(
    (hash, path) => fingerprint(join(ROOT, path), hash),
    createHash('sha1'),
  ).digest('hex');
  if ([stamp, ...OUTPUTS].every(existsSync) && readFileSync(stamp, 'utf8') === sources) return;
  console.log('Building Take Ten.');
  // Turbo restores a cached build over what is there, and would leave stale files beside it.
  for (const path of [stamp, ...OUTPUTS]) rmSync(path, { recursive: true, force: true });
  if (!turbo(['build', '--output-logs=errors-only'])) fail('The build failed.');
  writeFileSync(stamp, sources);
}
