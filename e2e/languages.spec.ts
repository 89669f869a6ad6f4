// The language setting, the exhibition in German, and an author's own language.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { writeTutorialFiles } from '../tests/tutorial.ts';
import { button, cell, heading, test, upload } from './arcade.ts';
import { BIN, test as authorsTest } from './workshop.ts';

const expectLanguage = (page: Page, tag: string) =>
  expect(page.locator('html')).toHaveAttribute('lang', tag);

test('the language that the first release stored counts until another is chosen', async ({
  page,
}) => {
  const backup = JSON.parse(readFileSync('tests/compat/backup-1.json', 'utf8'));
  const records = backup.records.filter(({ store }) => store === 'syslogic.language');
  await page.goto('./');
  await button(page, 'Settings').click();
  await button(page, 'Backup').click();
  await upload(page, 'Import backup', 'old.json', JSON.stringify({ ...backup, records }));
  await expectLanguage(page, 'de');
  await upload(page, 'Sicherung importieren', 'leer.json', ' ');
  await expect(page.getByText('leer.json: Die Datei ist leer.')).toBeVisible();

  const other = await page.context().newPage();
  await other.goto('./#/play/chess');
  await expect(other.getByText('Unbekannt: Spiel "chess"')).toBeVisible();
  await button(page, 'Bild und Ton').click();
  await button(page, 'English').click();
  await expect(other.getByText('Unknown game "chess"')).toBeVisible();
  await other.reload();
  await expect(other.getByText('Unknown game "chess"')).toBeVisible();
});

test.describe('in a German browser', () => {
  test.use({ locale: 'de-AT' });

  test('the exhibition forgets a visitor’s language and messages, and misses its home', async ({
    page,
  }) => {
    await page.clock.install();
    await page.goto('./#/game/syslogic/world?idle=600');
    await expectLanguage(page, 'de');
    const grid = await page.context().newPage();
    await grid.goto('./#/game/syslogic/grid');
    await button(grid, 'English').click();
    await expect(heading(page, 'Put a figure on the reader')).toBeVisible();
    await button(grid, 'Lumi').click();
    await button(grid, 'Constant').click();
    await cell(grid, 'g3').click();
    await expect(grid.getByText('That place is taken.')).toBeVisible();
    for (const window of [page, grid]) {
      await window.keyboard.type('ffff\n');
      await expect(window.getByText('This figure is a stranger')).toBeVisible();
    }
    await grid.evaluate(() =>
      dispatchEvent(Object.assign(new Event('gamepadconnected'), { gamepad: { mapping: '' } })),
    );
    await expect(grid.locator('.notice')).toBeVisible();

    await page.clock.fastForward(601_000);
    for (const window of [page, grid]) {
      await expect(heading(window, 'Stelle eine Figur')).toBeVisible();
      await expectLanguage(window, 'de');
      await expect(window.locator('.notice, .sl-advice:not(:empty)')).toHaveCount(0);
    }

    await page.goto('about:blank');
    const gone = heading(grid, 'Das Fenster mit dem Haus ist weg');
    await expect.poll(() => grid.clock.runFor(2000).then(() => gone.isVisible())).toBe(true);
    await page.goto('./#/game/syslogic/world');
    await expect(heading(grid, 'Stelle eine Figur')).toBeVisible();
  });
});

authorsTest(
  'the manual’s French reaches a game and the arcade, in dev and in a build',
  async ({ page, folder, launch }) => {
    const manual = readFileSync('docs/making/languages.md', 'utf8');
    const [french, pile] = ['json', 'jsx'].map(
      (kind) => new RegExp(`\`\`\`${kind}\n(.*?)\`\`\``, 's').exec(manual)[1],
    );
    const inGame = (name: string) => join(folder, 'connect-four', name);
    writeTutorialFiles(folder, ['connect-four/rules.ts']);
    writeFileSync(inGame('pile.jsx'), pile);
    writeFileSync(
      inGame('view.jsx'),
      "import Pile from './pile.jsx';\nexport default { View: () => <Pile stones={1} /> };",
    );
    await page.addInitScript(() =>
      Object.defineProperty(navigator, 'languages', { value: ['fr-CA'] }),
    );
    await page.goto(await launch('dev', 'connect-four', '--no-learning'));
    await expect(page.getByText('1 stones left')).toBeVisible();

    mkdirSync(inGame('languages'));
    writeFileSync(inGame('languages/fr.json'), french);
    await expect(page.getByText('Il reste 1 caillou', { exact: true })).toBeVisible();
    await expectLanguage(page, 'fr');
    await button(page, 'Menu').click();
    await button(page, 'Réglages').click();
    await expect(button(page, 'Français')).toHaveAttribute('aria-pressed', 'true');

    execFileSync(process.execPath, [BIN, 'build', 'connect-four', '--no-learning'], {
      cwd: folder,
    });
    const built = (path: string) => JSON.parse(readFileSync(join(folder, 'dist', path), 'utf8'));
    expect(built(built('lineup.json').games[0].languages.fr)).toEqual(JSON.parse(french));
  },
);
