import { defineConfig } from '@playwright/test';
import { passOnTestFlags } from './tools/test-flags.js';

passOnTestFlags();

export default defineConfig({
  testDir: 'e2e/browser',
  outputDir: 'test-results/browser',
  tsconfig: 'tsconfig.base.json',
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  projects: [
    { name: 'main-job', testMatch: 'main-job.test.ts' },
    // The same test, on three processes with PostgreSQL, Kafka and the EventStoreDB adapter.
    { name: 'scaled-out', testMatch: 'main-job.test.ts', use: { size: 'scaled-out' } },
    { name: 'embedded', testIgnore: 'main-job.test.ts' },
  ],
  // Each worker runs a product and a browser of its own.
  workers: 2,
  // Only so that a test which would never pass ends.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    actionTimeout: 20_000,
    viewport: { width: 1280, height: 800 },
    locale: 'en-US',
    timezoneId: 'Europe/London',
    screenshot: 'only-on-failure',
  },
});
