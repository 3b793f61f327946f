import { spawnSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { tempDir } from '../test/harness.ts';
import { Evening } from './evening.ts';
import { eventually, Host, takeTen } from './host.ts';

const MEGABYTES = 64;
const FULL = 'The server’s disk is full, so that was not saved. Free some space, and try again.';

function mountSmallDisk(folder) {
  if (spawnSync('mount', ['-t', 'tmpfs', '-o', `size=${MEGABYTES}m`, 'tmpfs', folder]).status !== 0)
    return false;
  onTestFinished(() => void spawnSync('umount', ['-l', folder]));
  return true;
}

async function refusalsAt(evening) {
  const refusals = () => [...new Set(evening.phones.flatMap((phone) => phone.refusals))];
  await eventually(() => expect(refusals()).not.toEqual([]));
  return refusals();
}

async function expectReadable(evening, host) {
  for (const { seat } of evening.phones)
    expect((await seat.on(host).table()).info.name).toBe('The Sunken Vault');
}

test(
  'a full disk is refused clearly, and play goes on when there is room',
  { timeout: 300_000 },
  async ({ skip }) => {
    const dataDir = tempDir();
    skip(!mountSmallDisk(dataDir), 'only root can mount a small disk');
    const host = await new Host({ dataDir }).start();
    const evening = await Evening.begin([host]);
    await evening.playOn(20);

    const ballast = join(dataDir, 'ballast');
    expect(() => writeFileSync(ballast, Buffer.alloc(MEGABYTES << 20))).toThrow('ENOSPC');
    expect(await refusalsAt(evening)).toEqual([FULL]);
    await expectReadable(evening, host);
    expect(await takeTen(host.place, 'backup')).toMatchObject({
      code: 1,
      err: expect.stringMatching(/^The backup to .* failed: .*\.\n$/),
    });
    expect(await takeTen(host.place, 'backup', join(tempDir(), 'rescued.db'))).toMatchObject({
      code: 0,
      err: '',
    });
    expect(await host.stop()).toMatchObject({ code: 0 });
    await host.start();
    await host.stop('SIGKILL');
    await host.start();
    await expectReadable(evening, host);

    rmSync(ballast);
    await evening.playOn(20);
    await evening.end();
  },
);

test.runIf(process.platform !== 'win32')(
  'a file that may grow no more is refused, and nothing is lost',
  { timeout: 300_000 },
  async () => {
    // In blocks of 512 bytes or of 1,024, as the shell has it.
    const host = new Host({ dataDir: tempDir(), under: ['sh', '-c', 'ulimit -f 4000 && exec "$@"', 'sh'] });
    const evening = await Evening.begin([await host.start()]);
    expect(await refusalsAt(evening)).toEqual([FULL]);
    await expectReadable(evening, host);
    await host.stop('SIGKILL');
    host.place.under = [];
    await host.start();
    await evening.playOn(20);
    await evening.end();
  },
);
