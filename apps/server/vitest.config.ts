import { defineConfig } from 'vitest/config';

if (!process.env.TEST_DATABASE_URL)
  console.warn(
    'TEST_DATABASE_URL is not set, so the PostgreSQL runs and the tests of several processes are skipped.',
  );

export default defineConfig({
  test: {
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // graphql has an ES and a CommonJS build, and its classes must come from the one that Node gives its users.
    alias: [{ find: /^graphql$/, replacement: 'graphql/index.js' }],
  },
});
