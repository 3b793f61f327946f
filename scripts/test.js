import { ensureChromium } from './browser.js';
import { build, install, turbo } from './checkout.js';

install();
build();
await ensureChromium();
// One package at a time: each already uses every core.
process.exitCode = turbo(['test', '--concurrency=1', '--continue', ...process.argv.slice(2)]) ? 0 : 1;
