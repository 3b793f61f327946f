import { defineConfig } from '@playwright/test';
import { launchOptions } from './stage/chromium.ts';

export default defineConfig({
  testDir: 'specs',
  workers: 2,
  timeout: 120_000,
  reporter: 'list',
  forbidOnly: !!process.env.CI,
  use: { launchOptions, actionTimeout: 15_000 },
});
