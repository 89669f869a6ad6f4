// Every sound and tune of the kit and the games, rendered offline.
import { expect } from '@playwright/test';
import { gameIds } from '../src/catalogue/games.ts';
import { test } from './arcade.ts';
import { bundleSounds, makersIn, soundFiles } from './sound-sources.ts';

/** In decibels. A peak below a hundredth of full scale is lost at the usual volumes. */
const SILENT = -40;
/** Ten decibels more are heard as twice as loud. */
const FAR_LOUDER = 10;

function faultsOf(measured: { name: string; peak: number; loudness: number }[]): string[] {
  const levels = measured.map(({ loudness }) => loudness).sort((a, b) => a - b);
  const median = levels[Math.floor(levels.length / 2)];
  return measured.flatMap(({ name, peak, loudness }) => {
    if (!(peak > SILENT)) return `${name} is silent: its peak is ${peak.toFixed(1)} dB`;
    if (peak >= 0) return `${name} clips: its peak is ${peak.toFixed(1)} dB`;
    const excess = loudness - median;
    return excess > FAR_LOUDER ? `${name} is loud: ${excess.toFixed(1)} dB over the median` : [];
  });
}

test('no sound or tune is silent, clips, or is far louder than the rest', async ({ page }) => {
  expect(soundFiles.flatMap(makersIn), 'Make each sound a constant.').toEqual([]);
  await page.addScriptTag({ content: await bundleSounds() });
  const measured = await page.evaluate(() => window.sounds.measureAll());
  if (process.env.SOUND_LEVELS) console.table(measured, ['name', 'peak', 'loudness']);
  const [tunes, effects] = [true, false].map((kind) =>
    measured.filter(({ isTune }) => isTune === kind),
  );
  for (const place of ['ui', 'web', ...gameIds.map((id) => `games/${id}`)])
    expect(effects.map(({ name }) => name).join()).toContain(`src/${place}/`);
  expect(tunes.length).toBeGreaterThan(0);
  expect([...faultsOf(effects), ...faultsOf(tunes)]).toEqual([]);

  // At its worst, a game plays its three hardest sounds at once, over its loudest tune.
  for (const id of gameIds) {
    const hardest = (kind: typeof measured, count: number) =>
      kind
        .filter(({ name }) => name.startsWith(`src/games/${id}/`))
        .sort((a, b) => b.peak - a.peak)
        .slice(0, count);
    const voices = [...hardest(effects, 3), ...hardest(tunes, 1)]
      .flatMap((one) => one.voices)
      .filter(({ start = 0 }) => start < 2);
    const { peak } = await page.evaluate((all) => window.sounds.measure(all), voices);
    if (process.env.SOUND_LEVELS) console.log(`All at once in ${id}:`, peak);
    expect(peak, `All at once in ${id}`).toBeLessThan(0);
  }

  // The limiter must not hide each kind of fault from the meter.
  const spoilt = await page.evaluate(async () => {
    const hum = (gain: number) =>
      window.sounds.measure([{ wave: 'square', pitch: 440, length: 2, gain }]);
    return [await hum(0.002), await hum(1), await hum(500)];
  });
  expect(faultsOf([...effects, ...spoilt.map((one) => ({ name: 'Hum', ...one }))]).join()).toMatch(
    /^Hum is silent.*Hum is loud.*Hum clips/,
  );
});
