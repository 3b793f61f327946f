import { build, install } from './checkout.js';

install();
build();
// In this process, so that Ctrl-C and every other signal reach the server itself.
await import('../apps/server/dist/main.js');
