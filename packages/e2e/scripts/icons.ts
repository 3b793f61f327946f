// Draws the app's PNG icons from its SVG one.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { launchOptions } from '../stage/chromium.ts';

const STATIC = fileURLToPath(new URL('../../../apps/web/static/', import.meta.url));
const { background_color: dark } = JSON.parse(readFileSync(`${STATIC}manifest.webmanifest`, 'utf8'));

/** `share` is how much of the square the die takes. A mask may cut all but the middle 80%. */
const ICONS = [
  { name: '192', size: 192, share: 1, ground: 'none' },
  { name: '512', size: 512, share: 1, ground: 'none' },
  { name: 'maskable', size: 512, share: 0.7, ground: dark },
  { name: 'apple-touch', size: 180, share: 0.8, ground: dark },
];

const browser = await chromium.launch(launchOptions);
const page = await browser.newPage();
for (const { name, size, share, ground } of ICONS) {
  await page.setViewportSize({ width: size, height: size });
  await page.setContent(
    `<body style="margin: ${(size * (1 - share)) / 2}px; display: grid; background: ${ground}">
    ${readFileSync(`${STATIC}icon.svg`, 'utf8')}`,
  );
  await page.screenshot({ path: `${STATIC}icons/${name}.png`, omitBackground: true });
}
await browser.close();
