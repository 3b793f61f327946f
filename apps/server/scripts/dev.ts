// The API behind Vite's dev server, on a port and in a folder of its own, so that no real table is touched.
import { fileURLToPath } from 'node:url';
import { startServer } from '../src/server.ts';
import { settingsFrom } from '../src/settings.ts';

const { API_PORT = '4000', DATA_DIR = fileURLToPath(new URL('../../../data', import.meta.url)) } =
  process.env;
const settings = settingsFrom({ ...process.env, PORT: API_PORT, HOST: '127.0.0.1', DATA_DIR });
const server = await startServer({ ...settings, webDir: undefined });
console.log(`The API is at ${server.url}/graphql, with its data in ${DATA_DIR}.`);
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => void server.close());
