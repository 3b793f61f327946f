// Keeps the app on this device, by the best means that the browser allows.
import { device } from '../seat/shelf.ts';
import { offline, POCKET } from './offline.svelte.ts';

interface Build {
  version: string;
  files: string[];
}

/** Few enough to leave the network free for a roll. */
const AT_ONCE = 3;
const PATIENCE = 60_000;

/** A response is cached only once its body has been read. */
async function download(url: string, cache: RequestCache = 'default'): Promise<Blob> {
  const signal = AbortSignal.timeout(PATIENCE);
  const response = await fetch(url, { cache, mode: 'same-origin', priority: 'low', signal });
  if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
  return response.blob();
}

async function downloadAll(urls: string[]): Promise<void> {
  const queue = urls.values();
  const drain = async () => {
    for (const url of queue) await download(url);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, drain));
}

const succeeds = (work: Promise<unknown>) =>
  work.then(
    () => true,
    () => false,
  );

/** The pocket rulebook has one address for ever, so a new version must be fetched past the cache. */
async function keepPocket(version: string): Promise<void> {
  const html = await download(POCKET, device.get('pocket') === version ? 'default' : 'reload');
  const loads = (await html.text()).matchAll(/["'(]\.?(\/_app\/immutable\/[\w./-]+)/g);
  await downloadAll([...new Set(Array.from(loads, ([, url = '']) => url))]);
  device.set('pocket', version);
  // A private window may fetch it and keep nothing.
  await download(POCKET, 'only-if-cached');
}

let cachedVersion: string | undefined;

/** With no service worker, the browser's own cache serves whatever was sent as immutable. */
async function keepInCache(): Promise<void> {
  const listing = await download('/_app/files.json');
  const { version, files } = JSON.parse(await listing.text()) as Build;
  if (version === cachedVersion) return;
  await downloadAll(files);
  offline.kind = (await succeeds(keepPocket(version))) ? 'pocket' : 'tab';
  if (offline.kind === 'pocket') cachedVersion = version;
}

/** Registering again after a failed install starts it again. */
async function keepInWorker(): Promise<void> {
  await navigator.serviceWorker.register('/service-worker.js');
  void navigator.serviceWorker.ready.then(() => (offline.kind = 'app'));
}

let keeping = false;

/** Safe to call again and again: whatever could not be fetched is tried again. */
export async function keepApp({ sparingly }: { sparingly: boolean }): Promise<void> {
  if (keeping) return;
  keeping = true;
  // A click-through certificate has the API, and is refused a worker.
  const hasWorker = await succeeds(keepInWorker());
  if (!hasWorker && !sparingly && offline.kind !== 'app') await succeeds(keepInCache());
  keeping = false;
}
