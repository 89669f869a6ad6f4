import { defineConfig } from '@playwright/test';
import { findHeadlessShell, findOrInstallChromium } from './e2e/chromium.ts';

export default defineConfig({
  testDir: 'e2e',
  workers: 2,
  // A test that passes only on its second try is listed as flaky, and should be mended.
  retries: 1,
  reporter: 'list',
  // Nothing is asserted about time: these only end a test that hangs.
  timeout: 240_000,
  expect: { timeout: 30_000 },
  webServer: {
    command: 'node bin/playbench.js serve --port 0 --data test-results/data',
    env: { PLAYBENCH_LOG_LEVEL: 'warn' },
    // Playwright puts the named group into the environment of the tests.
    wait: { stdout: /(?<playbench_url>http:\/\/[\d.]+:\d+)/ },
  },
  use: {
    baseURL: process.env.PLAYBENCH_URL,
    actionTimeout: 30_000,
    viewport: { width: 1440, height: 900 },
    contextOptions: { reducedMotion: 'reduce' },
    // Storing the whole arcade would cost each browser seconds. The hosting tests allow it.
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findHeadlessShell() ?? findOrInstallChromium() },
  },
});
