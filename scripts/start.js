import { build, install } from './checkout.js';

install();
build();
// npm runs scripts from the root, but a file named on the command line is meant from where it was typed.
process.chdir(process.env.INIT_CWD ?? '.');
// In this process, so that Ctrl-C and every other signal reach the server itself.
await import('../apps/server/dist/main.js');
