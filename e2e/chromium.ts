import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

const onPath = (name: string) =>
  (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name));

const find = () => [...NAMES.flatMap(onPath), chromium.executablePath()].find(existsSync);

/** The same engine without a browser's own windows, which cost CPU for every page that opens. */
export function findHeadlessShell(): string | undefined {
  return process.env.CHROMIUM_PATH ? undefined : onPath('chromium-headless-shell').find(existsSync);
}

/** Takes `CHROMIUM_PATH`, the PATH or Playwright's own copy. With none of those, it installs one. */
export function findOrInstallChromium(): string {
  const setting = process.env.CHROMIUM_PATH;
  if (setting) {
    if (!existsSync(setting)) throw new Error(`CHROMIUM_PATH is ${setting}, which doesn't exist.`);
    return setting;
  }
  // As root, apt goes first: it brings the system libraries that Playwright's download lacks.
  const installers = [
    ...(process.getuid?.() === 0 ? ['apt-get update -qq && apt-get install -y -qq chromium'] : []),
    'npx playwright install --no-shell chromium',
  ];
  for (const installer of installers) {
    if (find()) break;
    console.error(`Installing Chromium: ${installer}`);
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    spawnSync(installer, { shell: true, stdio: ['ignore', 2, 2], env });
  }
  const found = find();
  if (!found) throw new Error('Chromium could not be installed. Install it, or set CHROMIUM_PATH.');
  return found;
}
