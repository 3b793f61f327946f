import { build, install } from './checkout.js';

const shell = process.ppid;
install();
build();
// npm runs scripts from the root, but a file named on the command line is meant from where it was typed.
process.chdir(process.env.INIT_CWD ?? '.');
// npm passes a signal only to its shell, and some shells die of it alone, leaving the server on its port.
setInterval(() => process.ppid !== shell && process.kill(process.pid, 'SIGTERM'), 200).unref();
// In this process, so that Ctrl-C and every other signal reach the server itself.
await import('../apps/server/dist/main.js');
