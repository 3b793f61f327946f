import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

/** A pure package imports only the packages beneath it, and has no I/O, clock or randomness. */
const pure = (name, barred) => ({
  files: [`packages/${name}/src/**/*.ts`],
  ignores: ['**/*.test.ts'],
  rules: {
    'no-restricted-imports': [
      'error',
      { patterns: ['node:*', ...[...barred, 'server', 'web'].map((other) => `@take-ten/${other}`)] },
    ],
    'no-restricted-globals': ['error', 'crypto', 'fetch', 'process', 'performance', 'setTimeout'],
    'no-restricted-properties': [
      'error',
      { object: 'Math', property: 'random' },
      { object: 'Date', property: 'now' },
    ],
  },
});

export default defineConfig(
  globalIgnores(['**/dist/', '**/build/', '**/.svelte-kit/', '**/test-results/', '**/.turbo/']),
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: { '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }] },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    // The app is served from the root, and the standalone rulebook links by hash.
    rules: { 'svelte/no-navigation-without-resolve': 'off' },
  },
  pure('rules', ['table', 'sheets']),
  pure('table', ['sheets']),
  pure('sheets', ['table']),
);
