/// <reference no-default-lib="true" />
/// <reference lib="esnext" />
/// <reference lib="webworker" />
/// <reference types="@sveltejs/kit" />
// Holds one whole version of the app. The API has no route here, so nothing of a table is ever cached.
import { build, files, prerendered, version } from '$service-worker';
import { createHandlerBoundToURL, precacheAndRoute } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';
import { isStored } from './lib/offline/stored.ts';

declare const self: ServiceWorkerGlobalScope;

const SHELL = '/200.html';

precacheAndRoute([
  ...build.filter(isStored).map((url) => ({ url, revision: null })),
  ...[...files.filter((url) => !url.endsWith('.txt')), ...prerendered, SHELL, '/pocket.html'].map((url) => ({
    url,
    revision: version,
  })),
]);

registerRoute(new NavigationRoute(createHandlerBoundToURL('/join'), { allowlist: [/^\/join\//] }));
registerRoute(
  new NavigationRoute(createHandlerBoundToURL(SHELL), {
    denylist: [/^\/(graphql|healthz)\b/, /^[^?]*\.\w+(\?|$)/],
  }),
);

// The first version serves the tab that fetched it. A later one waits until a person accepts it.
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('message', ({ data }) => data === 'take over' && void self.skipWaiting());
