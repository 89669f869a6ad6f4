import { z } from 'zod';
import { explorationSchema, search } from '../../../ai/index.ts';
import type { Bot, Bots, Rng, Rules } from '../../../engine/index.ts';
import presets from '../content/bots.json' with { type: 'json' };
import { SIZE } from './grid.ts';
import { judgeBy } from './judge.ts';
import { learnedNet } from './learned.ts';
import { cellOf, powerCodeOf, type Move } from './move.ts';
import type { Options } from './options.ts';
import { preview } from './preview.ts';
import { cloneState, type State } from './state.ts';
import { layTable, type Table } from './table.ts';

const iterations = z.int().min(1).max(2_000_000).meta({ unit: 'iterations' });
const score = z.number().min(0).max(100);

const settingsSchema = z.strictObject({
  ramp: z.strictObject({
    first: iterations.meta({ description: 'Search on an empty grid.' }),
    last: iterations.meta({ description: 'Search at the top of the ramp.' }),
    marks: z
      .int()
      .min(1)
      .max(81)
      .meta({ description: 'Marks on the grid at the top of the ramp.' }),
  }),
  exploration: explorationSchema,
  remember: z.boolean().default(false).meta({ description: 'Keep the tree from move to move.' }),
  learned: z.boolean().default(false).meta({
    description: 'Judge positions by what was learned, under the usual numbers and powers.',
  }),
  greed: z.number().min(0).max(1).meta({
    description: 'The chance of taking a board on sight, whatever follows.',
  }),
  searchPowers: z.boolean().meta({ description: 'Search powers, in place of their scores.' }),
  plainScore: score.meta({ description: 'The weight of using no power.' }),
  powerScores: z.record(z.string(), score).default({}).meta({
    description: 'The weight of each power that fits the chosen cell.',
  }),
});

type Settings = z.infer<typeof settingsSchema>;

/** The weight of a power that has no score, such as a newly invented one. */
const UNSCORED = 4;

export const bots: Bots<State, Move, State, Options, Settings> = {
  settings: settingsSchema,
  presets: z.record(z.string(), settingsSchema).parse(presets),
  create: (settings, rules, options) => presetBot(settings, rules, options),
};

function presetBot(
  settings: Settings,
  rules: Rules<State, Move, State>,
  options: Options,
): Bot<State, Move, State> {
  const table = layTable(options);
  const net = settings.learned ? learnedNet(options) : undefined;
  const steering = net ? judgeBy(net, table) : { exploration: settings.exploration };
  return {
    decide(observation, rng, thinking) {
      const { view, moves } = observation;
      const budget = {
        iterations: rampedIterations(settings, view),
        remember: settings.remember,
        ...steering,
      };
      if (settings.searchPowers) return search(rules, observation, budget, rng, thinking);

      const state = withoutPowers(view);
      const plain = moves.filter((move) => powerCodeOf(move) === 0);
      const captures = plain.filter((move) => takesBoard(table, view, move));
      const considered = captures.length > 0 && rng.chance(settings.greed) ? captures : plain;
      const decision = search(
        rules,
        { ...observation, state, moves: considered },
        budget,
        rng,
        thinking,
      );
      const fitting = moves.filter((move) => cellOf(move) === decision.move);
      return { ...decision, move: pickPower(settings, table, view, fitting, rng) };
    },
  };
}

function rampedIterations({ ramp }: Settings, state: State): number {
  const marks = state.players.flatMap((player) => player.marks);
  const made = marks.reduce((sum, mask) => sum + SIZE[mask], 0);
  return Math.round(ramp.first + (ramp.last - ramp.first) * Math.min(1, made / ramp.marks));
}

function withoutPowers(state: State): State {
  const copy = cloneState(state);
  for (const player of copy.players) player.uses.fill(0);
  return copy;
}

function takesBoard(table: Table, state: State, move: Move): boolean {
  return preview(table, state, move).events.some((event) => event.type === 'boardWon');
}

/** Picks among one cell's moves by weighted chance. The plain mark is the first of them. */
function pickPower(settings: Settings, table: Table, state: State, moves: Move[], rng: Rng): Move {
  const winning = moves.find((move) => preview(table, state, move).after.winner === state.turn);
  if (winning !== undefined) return winning;
  const weights = moves.map((move) => {
    const code = powerCodeOf(move);
    if (code === 0) return settings.plainScore;
    const { id } = table.powers[code - 1];
    return Object.hasOwn(settings.powerScores, id) ? settings.powerScores[id] : UNSCORED;
  });
  return weights.some((weight) => weight > 0) ? moves[rng.weighted(weights)] : moves[0];
}
