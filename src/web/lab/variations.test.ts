import { describe, expect, test } from 'vitest';
import { gameIds, loadBuiltIn } from '../../catalogue/games.ts';
import { resolveOptions } from '../../engine/index.ts';
import { makePlan, sweep } from '../../lab/index.ts';
import { hasMatchups } from '../../lab/plan.ts';
import { sweepReport } from '../../lab/reports/sweep-report.ts';
import { parseAxis } from '../../lab/studies/sweep.ts';
import { work } from '../../lab/work.ts';
import { ruleFields } from '../tuning/variables.ts';
import { firstVariations, suggestedValues } from './variations.ts';

describe.each(gameIds)('%s', async (id) => {
  const game = await loadBuiltIn(id);
  const options = resolveOptions(game);
  const isPlayable = !['spellblade', 'syslogic'].includes(id);
  const pool = { size: 1, run: async (job) => work(game, job) };
  const matchups = hasMatchups(game, options);
  /** As the Lab's page starts it, with all matchups on. */
  async function sweepOf(axis, games) {
    const plan = makePlan(game, { games, matchups, bots: ['random'], seed: '1' });
    const found = await sweep(game, plan, [axis], { pool });
    return { ...found, findings: sweepReport(game, plan, found).findings };
  }

  test('a sweep of each option plays its values, or is refused with a cause', async () => {
    const fields = ruleFields({ game, seatName: String }, options).filter(
      ({ kind }) => kind !== 'text',
    );
    // One refusal of a game that bots can't play stands for all.
    for (const field of fields.slice(0, isPlayable ? Infinity : 2)) {
      const { key, values } = parseAxis(`${field.path}=${suggestedValues(field, 'list')}`);
      const found = await sweepOf({ key, values: values.slice(-2) }, 1).catch((error) => error);
      if (found instanceof Error || !isPlayable) {
        expect(found.message, key).toMatch(isPlayable ? /^Bad option/ : /^Bots can't play/);
        continue;
      }
      const played = found.cells.map((cell) => `${cell.options[key]}`);
      expect(played, key).toEqual(values.slice(-2));
      const results = new Set(found.cells.map(({ result }) => JSON.stringify(result.metrics)));
      if (found.idle.length === 0) continue;
      expect([results.size, found.findings.at(-1)]).toEqual([
        1,
        expect.stringContaining(`${key} changed no game`),
      ]);
    }
  });

  test.runIf(isPlayable)('the sweep that the Lab starts with changes some games', async () => {
    const { key, values } = firstVariations(game, options).axis;
    expect((await sweepOf(parseAxis(`${key}=${values}`), 6)).idle, key).toEqual([]);
  });
});
