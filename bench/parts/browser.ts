import { execSync } from 'node:child_process';
import { chromium, type Page } from '@playwright/test';
import { preview } from 'vite';
import { findOrInstallChromium } from '../../e2e/chromium.ts';

/** Builds and serves the arcade. `open` gives a page of it in Chromium, with a script run first. */
export async function withArcade(
  use: (open: (script: string, hash?: string) => Promise<Page>) => Promise<void>,
): Promise<void> {
  execSync('npm run -s build:web', { stdio: 'inherit' });
  const server = await preview({ preview: { host: '127.0.0.1', port: 0 }, logLevel: 'warn' });
  const browser = await chromium.launch({ executablePath: findOrInstallChromium() });
  try {
    await use(async (script, hash = '') => {
      const page = await browser.newPage({ reducedMotion: 'reduce', serviceWorkers: 'block' });
      await page.addInitScript(script);
      await page.goto(`${server.resolvedUrls?.local[0]}${hash}`);
      return page;
    });
  } finally {
    await browser.close();
    await server.close();
  }
}
