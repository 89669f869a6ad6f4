import { ai, built } from '../../bench/parts/built.ts';
import type * as Xando from '../../src/games/xando/rules/index.ts';
import type * as Judge from '../../src/games/xando/rules/judge.ts';
import { ALL, members, NINE } from '../../src/games/xando/rules/grid.ts';
import {
  addInputs,
  CLASSIC_INPUTS,
  POWER_INPUTS,
} from '../../src/games/xando/rules/position-inputs.ts';
import type { Player, State } from '../../src/games/xando/rules/state.ts';
import { layTable } from '../../src/games/xando/rules/table.ts';
import { Example } from './fit.ts';
import type { Syllabus } from './self-play.ts';

const { xando } = await built<typeof Xando>('games/xando/rules/index');
const { judgeBy } = await built<typeof Judge>('games/xando/rules/judge');

const ITERATIONS = 100;
/** Search asks about poor positions too, so the games must have some. */
const STRAYING = { opening: 4, chance: 0.1 };

/** The eight ways to turn and mirror the grid. Each says where a spot, and a mask of them, goes. */
const SYMMETRIES = [0, 1, 2, 3, 4, 5, 6, 7].map((way) => {
  const spots = NINE.map((spot) => {
    const column = way & 1 ? 2 - (spot % 3) : spot % 3;
    const row = way & 2 ? 2 - Math.floor(spot / 3) : Math.floor(spot / 3);
    return way & 4 ? column * 3 + row : row * 3 + column;
  });
  const masks = Array.from({ length: ALL + 1 }, (_, mask) =>
    members(mask).reduce((turned, spot) => turned | (1 << spots[spot]), 0),
  );
  return { spots, masks };
});

/** Turns as much of a state as the inputs read. */
function turned(state: State, { spots, masks }: (typeof SYMMETRIES)[number]): State {
  const boards = (list: readonly number[]) => NINE.map((to) => masks[list[spots.indexOf(to)]]);
  const player = (one: Player): Player => ({
    ...one,
    marks: boards(one.marks),
    won: masks[one.won],
    wards: masks[one.wards],
  });
  return {
    ...state,
    players: [player(state.players[0]), player(state.players[1])],
    sentTo: spots[state.sentTo] ?? state.sentTo,
    closed: masks[state.closed],
    empty: boards(state.empty),
  };
}

export function xandoSyllabus(isClassic: boolean): Syllabus {
  const usual = xando.options.parse(isClassic ? { mode: 'classic' } : {});
  const decks = Object.keys(usual.library);
  return {
    inputs: isClassic ? CLASSIC_INPUTS : POWER_INPUTS,
    units: 16,
    rounds: 12,
    gamesIn: () => 400,
    lookAhead: 0.7,
    decay: 0.02,
    player(weights, round) {
      const net = new ai.ValueNet(weights);
      return (rng, steps) => {
        const options = { ...usual, decks: [rng.pick(decks), rng.pick(decks)] };
        const rules = xando.rules(options, xando.rulesVersion);
        const table = layTable(options);
        const settings = { iterations: ITERATIONS, ...(round > 0 && judgeBy(net, table)) };
        const state = rules.setup(rng);
        while (!rules.outcome(state)) {
          const seat = state.turn;
          const moves: number[] = [];
          rules.moves(state, seat, moves);
          const seen = { seat, state, view: state, moves };
          const { move, candidates } = ai.search(rules, seen, settings, rng);
          const strayed = steps.length < STRAYING.opening || rng.chance(STRAYING.chance);
          const examples = [rng.int(4), 4 + rng.int(4)].map((way) => {
            const example = new Example();
            addInputs(table, turned(state, SYMMETRIES[way]), example);
            return { example, seat };
          });
          const { value } = candidates[0];
          steps.push({ examples, searched: seat === 0 ? value : 1 - value, strayed });
          rules.apply(state, seat, strayed ? rng.pick(moves) : move, rng);
        }
        return rules.outcome(state)?.scores[0] ?? 0;
      };
    },
  };
}
