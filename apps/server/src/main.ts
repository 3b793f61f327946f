import { startServer } from './server.ts';
import { settingsFrom, SetupError } from './settings.ts';

try {
  const server = await startServer(settingsFrom(process.env));
  console.log(`Take Ten is at ${server.url}`);
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void server.close());
} catch (error) {
  if (!(error instanceof SetupError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
