// `npm run bench`. It runs before anything is installed, so it imports only what `npm start` does.
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { build, fail, install, npm, ROOT } from '../../scripts/checkout.js';

const HERE = join(ROOT, 'packages/bench');
const changedAt = (path) => statSync(join(HERE, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

install();
build();
if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
  console.error('Installing the peers, which only the benchmark needs.');
  if (!npm(['ci', '--ignore-scripts'], { cwd: HERE, stdio: ['ignore', 2, 2] })) fail('The install failed.');
}

// Bundled as the server is, so that no peer pays for a TypeScript loader that the product does not.
const { dependencies } = JSON.parse(readFileSync(join(HERE, 'package.json'), 'utf8'));
const esbuild = await import('esbuild');
await esbuild.build({
  absWorkingDir: HERE,
  entryPoints: ['src/main.js', 'src/peers/*.server.js'],
  outdir: 'dist',
  bundle: true,
  platform: 'node',
  format: 'esm',
  external: [...Object.keys(dependencies), 'libsql', 'pg-native', '@playwright/test', '@axe-core/playwright'],
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
  },
  logLevel: 'warning',
});
await import('./dist/main.js');
