import { rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

rmSync(here('../dist'), { recursive: true, force: true });
await build({
  entryPoints: [here('../src/main.ts')],
  outdir: here('../dist'),
  bundle: true,
  platform: 'node',
  format: 'esm',
  target: 'node20.19',
  // libsql is a native module, and pg only asks for pg-native if told to.
  external: ['libsql', 'pg-native'],
  // The CommonJS packages in the bundle, such as ws, call require.
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module';\nconst require = requireFrom(import.meta.url);",
  },
  logLevel: 'warning',
});
