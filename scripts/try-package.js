// Installs the package in each way that people do, outside the checkout, and plays a roll on every copy.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { environment, npm, ROOT, run } from './checkout.js';

const scratch = mkdtempSync(join(tmpdir(), 'take ten '));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

function folder(name) {
  mkdirSync(join(scratch, name));
  return join(scratch, name);
}

function tarball() {
  const packed = folder('packed');
  assert(npm(['pack', '--silent', '--pack-destination', packed]), 'npm pack failed');
  return join(packed, readdirSync(packed)[0]);
}

/** Of the files as they are now, committed or not. */
function gitUrl() {
  const repository = mkdtempSync(join(tmpdir(), 'take-ten-git-'));
  process.on('exit', () => rmSync(repository, { recursive: true, force: true }));
  const who = ['-c', 'user.name=test', '-c', 'user.email=test@localhost', '-c', 'commit.gpgsign=false'];
  const git = (...args) => run('git', [...who, '--git-dir', repository, '--work-tree', ROOT, ...args]);
  assert(run('git', ['init', '--quiet', '--bare', repository]));
  assert(git('add', '--all') && git('commit', '--quiet', '--message', 'Try the package'));
  return `git+${pathToFileURL(repository)}`;
}

async function play(url) {
  async function ask(query, token) {
    const headers = {
      'content-type': 'application/json',
      ...(token && { authorization: `Bearer ${token}` }),
    };
    const response = await fetch(`${url}/graphql`, {
      method: 'POST',
      headers,
      body: JSON.stringify({ query }),
    });
    const { data, errors } = await response.json();
    assert.equal(errors, undefined);
    return Object.values(data)[0];
  }
  const dm = await ask(
    'mutation { createTable(input: { name: "Vault", edition: V3_5 }) { token joinCode } }',
  );
  const vex = await ask(
    `mutation { joinTable(input: { joinCode: "${dm.joinCode}", name: "Vex" }) { token } }`,
  );
  const id = randomUUID();
  await ask(`mutation { submitRoll(input: { id: "${id}", task: "spot", modifier: 4 }) { id } }`, vex.token);
  await ask(
    `mutation { tell(input: { id: "${randomUUID()}", checkId: "${id}", words: "A glint." }) { id } }`,
    dm.token,
  );
  const { checks } = await ask(
    '{ table { ... on PlayerTable { checks { entries { words } } } } }',
    vex.token,
  );
  assert.deepEqual(checks, [{ entries: [{ words: 'A glint.' }] }]);

  for (const path of ['/', `/join/${dm.joinCode}`, '/rules']) {
    const [script] = (await (await fetch(url + path)).text()).match(/\/_app\/immutable\/[\w./-]+\.js/) ?? [];
    assert(script && (await fetch(url + script)).ok, `${path} has no app`);
  }
}

async function tryOut(name, command, installed) {
  for (const file of ['LICENSE', 'NOTICE.md', 'OGL.txt', 'apps/server/dist/LICENSES.txt'])
    assert(existsSync(join(installed, file)), `${file} is not in the package`);
  const { dependencies } = JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8'));
  assert.deepEqual(Object.keys(dependencies), ['libsql']);

  const home = folder(`${name} home`);
  const unset = { DATA_DIR: '', DATABASE_URL: '', PUBLIC_URL: '', WEB_DIR: '', XDG_DATA_HOME: '' };
  const options = {
    cwd: home,
    env: environment({ ...unset, HOME: home }),
    stdio: ['ignore', 'pipe', 'ignore'],
  };
  const server = spawn(command, ['--port', '0', '--host', '127.0.0.1'], options);
  const exited = once(server, 'exit');
  try {
    let url;
    for await (const line of createInterface(server.stdout))
      if (([url] = line.match(/http:\S+/) ?? [])[0]) break;
    assert(url, `${name} did not start`);
    await play(url);
  } finally {
    server.kill();
  }
  assert.deepEqual(await exited, [0, null]);
  const saved = readdirSync(home, { recursive: true }).some((file) => file.endsWith('take-ten.db'));
  assert(saved, 'The data is not in the user’s folder');
  console.log(`Works: ${name}`);
}

async function locally(name, source) {
  const cwd = folder(name);
  writeFileSync(join(cwd, 'package.json'), '{ "private": true }');
  assert(npm(['install', '--prefer-offline', source], { cwd }), `${name} did not install`);
  await tryOut(name, join(cwd, 'node_modules/.bin/take-ten'), join(cwd, 'node_modules/take-ten'));
}

async function globally(name, ...source) {
  const prefix = folder(name);
  const args = ['install', '--prefer-offline', '--global', '--prefix', prefix, ...source];
  assert(npm(args, { cwd: scratch }), `${name} did not install`);
  await tryOut(name, join(prefix, 'bin/take-ten'), join(prefix, 'lib/node_modules/take-ten'));
}

const packed = tarball();
await locally('tarball, local', packed);
await globally('tarball, global', packed);
const repository = gitUrl();
await locally('git, local', repository);
await globally('git, global', '--install-links', repository);
