import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';
import { isStored } from '../src/lib/offline/stored.ts';

/** Writes `_app/files.json`: what a browser with no service worker fetches so that an open tab outlasts the network. */
export function fileList(): Plugin {
  return {
    name: 'file-list',
    applyToEnvironment: ({ config }) => config.consumer === 'client',
    generateBundle: {
      // By then, chunks that held only CSS are gone.
      order: 'post',
      handler(_, bundle) {
        const files = Object.keys(bundle)
          .filter((name) => name.startsWith('_app/immutable/') && isStored(name))
          .map((name) => `/${name}`);
        const version = createHash('sha256').update(files.join()).digest('hex').slice(0, 16);
        this.emitFile({
          type: 'asset',
          fileName: '_app/files.json',
          source: JSON.stringify({ version, files }),
        });
      },
    },
  };
}
