import { resolve } from 'node:path';
import { createLog } from '../log.ts';
import { startServer } from '../server.ts';
import { SetupError, type Settings, type StorageSettings } from '../settings.ts';
import { banner } from './banner.ts';
import { claim, noteWhereabouts, runningOn } from './claim.ts';

const STOPPING_MS = 8000;

/** Never the database's address, which may hold a password. */
export const placeOf = ({ databaseUrl, dataDir }: StorageSettings): string =>
  databaseUrl ? 'PostgreSQL' : resolve(dataDir);

function stopOnSignal(stop: () => Promise<void>): void {
  let stopping = false;
  // Under npm one Ctrl-C arrives twice, so a second signal cannot mean "at once".
  async function onSignal() {
    if (stopping) return;
    stopping = true;
    // Whatever was acknowledged is on disk, so a database that does not answer need not be waited for.
    setTimeout(() => process.exit(1), STOPPING_MS).unref();
    await stop();
    console.log('Take Ten has stopped.');
  }
  process.on('SIGINT', onSignal).on('SIGTERM', onSignal);
}

export async function serve(settings: Settings): Promise<string> {
  const { dataDir, databaseUrl } = settings;
  // At a terminal, a line for each routine event would scroll the QR code away.
  const server = await startServer({ ...settings, log: createLog(process.stderr.isTTY ? 'warn' : 'info') });
  const whereabouts = { url: server.url, addresses: server.addresses() };
  let release: (() => void) | undefined;
  try {
    if (!databaseUrl) {
      release = claim(dataDir);
      if (!release) {
        const other = runningOn(dataDir)?.url ?? 'another port';
        throw new SetupError(`Take Ten is already serving this data at ${other}: use that one, or stop it.`);
      }
      await noteWhereabouts(dataDir, whereabouts);
    }
  } catch (error) {
    await server.close();
    throw error;
  }
  stopOnSignal(() => server.close().finally(release));
  return banner(whereabouts, placeOf(settings), process.stdout.isTTY && process.stdout.hasColors());
}
