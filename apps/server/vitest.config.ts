import { defineConfig } from 'vitest/config';

if (!process.env.TEST_DATABASE_URL)
  console.warn(
    'TEST_DATABASE_URL is not set, so the tests in src skip their PostgreSQL runs and those of several processes.',
  );

export default defineConfig({
  test: {
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // graphql has an ES and a CommonJS build, and its classes must come from the one that Node gives its users.
    alias: [{ find: /^graphql$/, replacement: 'graphql/index.js' }],
  },
});
