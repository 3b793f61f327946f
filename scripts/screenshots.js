import { ensureChromium } from './browser.js';
import { build, install, node } from './checkout.js';

install();
build();
await ensureChromium();
process.exitCode = node(['--import', 'tsx', 'packages/e2e/scripts/screenshots.ts']) ? 0 : 1;
