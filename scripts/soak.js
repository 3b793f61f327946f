import { join } from 'node:path';
import { install, node, ROOT } from './checkout.js';

install();
const vitest = [join(ROOT, 'node_modules/vitest/vitest.mjs'), 'run', 'faults/kills', '--reporter=verbose'];
const env = { KILLS: process.env.KILLS ?? '100' };
process.exitCode = node(vitest, { cwd: join(ROOT, 'apps/server'), env }) ? 0 : 1;
