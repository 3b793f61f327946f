import { install, turbo } from './checkout.js';

install();
process.exitCode = turbo(['dev']) ? 0 : 1;
