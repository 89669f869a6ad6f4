import { afterEach, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { defineGame } from '../../../engine/index.ts';
import { Notebook } from '../notebook.ts';
import { Purse } from '../purse.ts';
import { labelOf } from '../report/summary.ts';
import { reviewPlan } from '../review.ts';
import { Studio } from '../studio.ts';
import { remedy } from './remedies.ts';

const coin = defineGame({
  id: 'coin',
  options: z.strictObject({ bonus: z.int().min(0).default(8) }),
  rules: () => ({
    seats: 1,
    setup: () => ({ score: -1 }),
    actors: () => [0],
    moves: (_state, _seat, out) => out.push(0, 1),
    apply: (state, _seat, move) => void (state.score = move),
    outcome: ({ score }) => (score < 0 ? undefined : { scores: [score], reason: 'called' }),
  }),
});

afterEach(() => vi.restoreAllMocks());

/** A search in which the lead at each bonus is given, and is measured to within `reach`. */
async function search(leadAt, { reach = 0.02, isLate = false, knobs = 1 } = {}) {
  const [plan, purse] = [reviewPlan(coin, {}), new Purse(1)];
  const studio = await Studio.open(coin, plan, purse, {});
  const notebook = new Notebook(coin, plan, purse, () => undefined);
  if (isLate) vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 1e6);
  const knob = { path: 'bonus', label: 'Bonus', value: 8, integer: true, min: 0 };
  const ailment = {
    ...{ subject: 'seat', name: 'the seats', figure: 'the lead', tell: ({ mean }) => `${mean}` },
    ...{ before: { mean: 0.8, low: 0.78, high: 0.82 }, isTwoSided: true, tolerance: 0.08 },
    knobs: Array.from({ length: knobs }, () => [knob, -1]),
    async measure({ studio: changed, value }) {
      await changed.play({ kind: 'bout', subject: main.style }, 'trial', 0, 2);
      const mean = leadAt(value);
      return { figure: { mean, low: mean - reach, high: mean + reach, count: 2 }, excess: mean };
    },
  };
  const main = { title: 'random', style: { bot: plan.bots[0] }, cost: 1e6 };
  const finding = await remedy(studio, { main }, ailment, { allowance: 1e6, notebook });
  return { ...finding, label: labelOf(finding), notebook };
}

const mends = (bonus) => (bonus - 4) / 5;
const idle = () => 0.8;

test.each([
  [{}, 'Remedy', /to 0\.$/],
  [{ isLate: true }, 'Remedy, tentative', /tentative, as the clock/],
  [{ reach: 0.3 }, 'Remedy, tentative', /tentative, as the budget/],
])('a remedy that is found with %o is a “%s”', async (settings, label, text) => {
  const found = await search(mends, settings);
  expect(found).toMatchObject({
    label,
    title: 'Set bonus to 4',
    text: expect.stringMatching(text),
  });
  expect(found.notebook.remedies).toMatchObject([{ set: 'bonus=4', firm: label === 'Remedy' }]);
});

test.each([
  [{}, 'Remedy', 'It may need another rule.'],
  [{ isLate: true }, 'Remedy, unknown', 'as the clock'],
  [{ reach: 0.75 }, 'Remedy, unknown', 'as the budget'],
  [{ knobs: 13 }, 'Remedy, unknown', 'more numbers than a review tries'],
])('a search in vain with %o is a “%s”', async (settings, label, text) => {
  expect(await search(idle, settings)).toMatchObject({
    label,
    text: expect.stringContaining(text),
  });
});

test('after a cut by the clock nothing is firmly sound, but a flaw has passed its test', async () => {
  const { notebook } = await search(idle, { isLate: true });
  const findings = ['flaw', 'sound'].map((level) => ({ part: 'choices', level, firm: true }));
  notebook.write('choices', findings);
  expect(notebook.review(true).details.map(labelOf)).toEqual(['Flaw', 'Sound, tentative']);
});
