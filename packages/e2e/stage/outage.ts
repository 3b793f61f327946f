// Ways for an evening to go wrong: dead wifi, a browser that is closed, a server that is upgraded.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { launchOptions } from './chromium.ts';
import { button, expect, SCREENS } from './stage.ts';

const BUILD = fileURLToPath(new URL('../../../apps/web/build', import.meta.url));

export const expectState = (page, word) =>
  expect(page.getByRole('status').filter({ hasText: new RegExp(`^\\s*${word}\\s*$`) })).toBeVisible();

export const outbox = (page) => page.getByRole('region', { name: 'Outbox' });

export async function rollUnasked(page, skill) {
  await page.getByLabel('Find a skill').fill(skill);
  await button(page, skill).click();
  await page.getByLabel(`${skill} modifier`).fill('3');
  await button(page, 'Roll +3').click();
}

/** Waits until the app has saved itself, by whichever means its origin allows. */
export const saved = (page) =>
  expect
    .poll(
      () => page.evaluate(() => !!(navigator.serviceWorker?.controller ?? localStorage['take-ten/pocket'])),
      { timeout: 60_000 },
    )
    .toBe(true);

/** Puts a page's sockets behind a switch. One that has been `dead` stays open and silent for good. */
export async function wifiOf(page) {
  const wifi = { dead: false, rewrite: (message) => message };
  await page.routeWebSocket('**/graphql', (near) => {
    if (wifi.dead) return near.close({ code: 1001 });
    const far = near.connectToServer();
    let dead = false;
    near.onMessage((message) => (dead ||= wifi.dead) || far.send(wifi.rewrite(message)));
    far.onMessage((message) => (dead ||= wifi.dead) || near.send(message));
  });
  return wifi;
}

export const wake = (page) => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

/** A browser with a profile on disk. Each call of `restart` closes it and starts it again. */
export function ownBrowser({ host, errors }) {
  let context;
  return {
    async restart() {
      await context?.close();
      const options = { ...launchOptions, ...SCREENS.small, colorScheme: 'dark' };
      context = await chromium.launchPersistentContext(join(host.dataDir, 'profile'), options);
      context.on('weberror', (error) => errors.push(error.error().message));
      return context.pages()[0];
    },
    close: () => context.close(),
  };
}

/** Has the host serve a next version once it starts: each script has a new address, and each page a mark. */
export function upgrade(host) {
  const { version } = JSON.parse(readFileSync(join(BUILD, '_app/version.json'), 'utf8'));
  const renamed = (text) => text.replaceAll('_app/immutable/', '_app/immutable/next/');
  host.env.WEB_DIR = join(host.dataDir, 'next');
  for (const file of readdirSync(BUILD, { recursive: true, encoding: 'utf8' })) {
    if (!/\.(html|js|json|css|svg|png|woff2|webmanifest)$/.test(file)) continue;
    const text = renamed(readFileSync(join(BUILD, file), 'latin1'))
      .replaceAll(version, 'next')
      .replace(/^\{"version":"\w+"/, '{"version":"next"')
      .replace('<html ', '<html data-version="next" ');
    const target = join(host.env.WEB_DIR, renamed(file.replaceAll('\\', '/')));
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(target, text, 'latin1');
  }
}
