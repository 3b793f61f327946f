import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { node, ROOT, run } from './checkout.js';

/** Finds a Chromium for the browser tests, or gets one. */
export async function ensureChromium() {
  const { tsImport } = await import('tsx/esm/api');
  const { systemChromium } = await tsImport('../packages/e2e/stage/chromium.ts', import.meta.url);
  const { chromium } = await import('@playwright/test');
  if (systemChromium || existsSync(chromium.executablePath())) return;

  console.log('Getting a Chromium for the browser tests.');
  // Debian's package brings the system libraries too, but only root can install it.
  const asDebianRoot = process.getuid?.() === 0 && existsSync('/etc/debian_version');
  const quiet = { env: { DEBIAN_FRONTEND: 'noninteractive' } };
  if (
    asDebianRoot &&
    run('apt-get', ['update', '-qq']) &&
    run('apt-get', ['install', '-y', '-qq', 'chromium'], quiet)
  )
    if (run('chromium', ['--version'])) return;
  if (node([join(ROOT, 'node_modules/@playwright/test/cli.js'), 'install', 'chromium'])) return;
  console.error('No Chromium could be found or fetched. Install one, or set CHROMIUM to its path.');
  process.exit(1);
}
