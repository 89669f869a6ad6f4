import { z } from 'zod';
import { explorationSchema, search } from '../../../ai/index.ts';
import type { Bots } from '../../../engine/index.ts';
import presets from '../content/bots.json' with { type: 'json' };
import { Forecast } from './forecast.ts';
import { learnedNet } from './learned.ts';
import { COMMIT, type Move } from './move.ts';
import type { Options } from './options.ts';
import { planningBot } from './planning-bot.ts';
import type { State } from './state.ts';
import type { View } from './view.ts';

const settingsSchema = z.strictObject({
  iterations: z.int().min(0).max(2_000_000).meta({
    unit: 'iterations',
    description: 'Search for each card. With none, it plays random cards while it can pay.',
  }),
  exploration: explorationSchema,
  patient: z.boolean().meta({ description: 'Whether it may sit a turn out, to save energy.' }),
  remember: z
    .boolean()
    .default(false)
    .meta({ description: 'Keep the tree, or the plan, from move to move.' }),
  learned: z.boolean().default(false).meta({
    description: 'Plan a whole turn by what was learned, under the usual cards and numbers.',
  }),
});

export const bots: Bots<State, Move, View, Options, z.infer<typeof settingsSchema>> = {
  settings: settingsSchema,
  presets: z.record(z.string(), settingsSchema).parse(presets),
  create(settings, rules, options) {
    const net = settings.learned ? learnedNet(options) : undefined;
    const planner = net && planningBot(new Forecast(net, options), settings);
    return {
      decide(observation, rng, thinking) {
        const { view, moves } = observation;
        const cards = moves.filter((move) => move !== COMMIT);
        if (cards.length === 0) return { move: COMMIT, iterations: 0, candidates: [] };
        if (settings.iterations > 0) {
          const mustAct = !settings.patient && view.own?.plan.length === 0;
          const seen = { ...observation, moves: mustAct ? cards : moves };
          return (
            planner?.decide(seen, rng, thinking) ?? search(rules, seen, settings, rng, thinking)
          );
        }
        const copies = cards.map((kind) => view.own?.hand[kind] ?? 1);
        return { move: cards[rng.weighted(copies)], iterations: 0, candidates: [] };
      },
    };
  },
};
