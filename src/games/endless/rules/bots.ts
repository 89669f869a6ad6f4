import { z } from 'zod';
import { search } from '../../../ai/index.ts';
import { Rng, type Bots } from '../../../engine/index.ts';
import presets from '../content/bots.json' with { type: 'json' };
import { cameSecond } from './last-call.ts';
import { isLine, isMark, WAIT, type Line, type Move } from './move.ts';
import type { Options } from './options.ts';
import { rulesFor } from './rules.ts';
import { cloneState, type State, type View } from './state.ts';

const settingsSchema = z.strictObject({
  iterations: z.int().min(1).max(1_000_000),
  overlook: z
    .number()
    .min(0)
    .max(1)
    .meta({ description: 'The share of its lines that it misses.' }),
  remember: z.boolean().default(false).meta({ description: 'Keep the tree from move to move.' }),
});

/** A bot is asked about a line several times, so the line and the mark that made it decide. */
function overlooks(share: number, line: Line, { marks }: State, seat: number): boolean {
  const own = marks.reduce((sum, owner, tile) => sum + (owner === seat ? tile : 0), 0);
  return new Rng(`${line}/${own}`).chance(share);
}

export const bots: Bots<State, Move, View, Options, z.infer<typeof settingsSchema>> = {
  settings: settingsSchema,
  presets: z.record(z.string(), settingsSchema).parse(presets),
  create({ iterations, overlook, remember }, _rules, options) {
    // Search goes deeper where claims take no moves.
    const assisted = rulesFor({ ...options, assist: true });
    return {
      decide(observation, rng, thinking) {
        const { seat, moves } = observation;
        if (!observation.state) throw new Error('Endless has no secrets, so a bot gets its state.');
        const state = cloneState(observation.state);
        // Without a last call, a bot would always beat a person's drag, so it holds its claim back.
        const givesWay = !options.lastCall && cameSecond(options, state, seat);
        const lines = givesWay ? [] : moves.filter(isLine);
        const spotted = lines.find((line) => !overlooks(overlook, line, state, seat));
        if (spotted !== undefined || seat !== state.turn) {
          return { move: spotted ?? WAIT, iterations: 0, candidates: [] };
        }
        // It plans as if the lines that are on the board now were gone.
        for (const player of state.players) player.open = [];
        state.held = null;
        const marking = { ...observation, state, moves: moves.filter(isMark) };
        return search(assisted, marking, { iterations, remember }, rng, thinking);
      },
    };
  },
};
