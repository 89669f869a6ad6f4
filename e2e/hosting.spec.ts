import { once } from 'node:events';
import { gzipSync } from 'node:zlib';
import { expect } from '@playwright/test';
import express from 'express';
import { heading, mark, test } from './arcade.ts';
import { findOrInstallChromium } from './chromium.ts';

// Only a whole browser fetches the icon and the manifest, which a policy could refuse.
test.use({ launchOptions: { executablePath: findOrInstallChromium() } });
test.use({ serviceWorkers: 'allow' });

test('the front page loads under 200 kB of gzipped script', async ({ page }) => {
  const bodies: Promise<Buffer>[] = [];
  page.on('response', (response) => {
    if (response.url().endsWith('.js')) bodies.push(response.body());
  });
  await page.goto('./', { waitUntil: 'networkidle' });
  await expect(heading(page, 'XANDO')).toBeVisible();
  await expect(page.locator('.game-card-art:empty')).toHaveCount(0);
  const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  console.log(`The front page loads ${bytes} bytes of gzipped script.`);
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThan(200_000);
});

test('the files work from a sub-path under a strict policy, then with no server', async ({
  page,
}) => {
  const setHeaders = (response: express.Response) =>
    response.set({ 'Content-Security-Policy': "default-src 'self'", 'Cache-Control': 'no-store' });
  const app = express().use('/some/where', express.static('dist/web', { setHeaders }));
  const server = app.listen(0, '127.0.0.1');
  await once(server, 'listening');
  await page.addInitScript(() =>
    addEventListener('securitypolicyviolation', (event) => console.error(event.violatedDirective)),
  );
  try {
    const address = server.address();
    await page.goto(`http://127.0.0.1:${typeof address === 'object' && address?.port}/some/where/`);
    await expect
      .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state))
      .toBe('activated');
  } finally {
    server.close();
    server.closeAllConnections();
  }
  await page.reload();
  await page.getByRole('link', { name: 'Play XANDO', exact: true }).click();
  await mark(page, 'f4');
  await expect(page.getByRole('log')).toContainText('O marks');
});
