// The exact solver on plain rules, beside the memoised search that an author would write.
import { spawnSync } from 'node:child_process';
import type { Rules } from '../src/engine/index.ts';
import { ai, engine, loadGame } from './parts/built.ts';
import { costOf } from './parts/command.ts';
import { median, rate, verdict, whole } from './parts/measure.ts';
import { withConnectFour } from './parts/tutorial.ts';

/** The naive search needs six times the solver's states. It is stopped at about as many, which favours it. */
const MOST_NAIVE_STATES = 2_000_000;
const ROUNDS = 3;

/** Alpha-beta with a `Map` from each state's JSON to its bounds. It returns how many states it kept. */
function naiveSearch(rules: Rules, start: unknown): number {
  const rng = new engine.Rng('unused');
  const known = new Map<string, { low: number; high: number }>();
  const worth = (state: unknown, alpha: number, beta: number): number => {
    const outcome = rules.outcome(state);
    if (outcome) return outcome.scores[0];
    if (known.size >= MOST_NAIVE_STATES) return 0;
    const key = JSON.stringify(state);
    const bounds = known.get(key) ?? { low: 0, high: 1 };
    known.set(key, bounds);
    if (bounds.low >= beta || bounds.low === bounds.high) return bounds.low;
    if (bounds.high <= alpha) return bounds.high;
    const [seat] = rules.actors(state);
    const moves: unknown[] = [];
    rules.moves(state, seat, moves);
    let best = seat === 0 ? 0 : 1;
    for (const move of moves) {
      const next: unknown = JSON.parse(key);
      rules.apply(next, seat, move, rng);
      best =
        seat === 0
          ? Math.max(best, worth(next, Math.max(alpha, best), beta))
          : Math.min(best, worth(next, alpha, Math.min(beta, best)));
      if (seat === 0 ? best >= beta : best <= alpha) break;
    }
    if (best > alpha) bounds.low = best;
    if (best < beta) bounds.high = best;
    return best;
  };
  worth(start, 0, 1);
  return known.size;
}

/** Peak memory belongs to a process, so each method gets one of its own. */
async function measure(method: string, path: string): Promise<void> {
  const game = await loadGame(path);
  const solve = (columns: number) => {
    const match = new engine.Match(game, { options: { columns, rows: 4 } });
    return method === 'naive'
      ? naiveSearch(match.rules, match.copyState())
      : ai.solveGame(match).states;
  };
  // A small game first, so that compiled code and the young heap are not counted as states.
  solve(4);
  const before = process.memoryUsage.rss();
  let states = 0;
  const speed = await rate(() => (states = solve(6)));
  const bytes = (process.resourceUsage().maxRSS * 1024 - before) / states;
  console.log([states, speed, bytes].join(' '));
}

function compare(path: string): void {
  const run = (method: string) => {
    const args = [...process.execArgv, process.argv[1]];
    const env = { ...process.env, EXACT_METHOD: method, EXACT_GAME: path };
    const { stdout } = spawnSync(process.execPath, args, { env, encoding: 'utf8' });
    return stdout.split(' ').map(Number);
  };
  const methods = ['naive', 'exact'];
  const rounds = Array.from({ length: ROUNDS }, () => methods.map(run));
  const [naive, exact] = methods.map((method, place) => {
    const [states, speed, bytes] = [0, 1, 2].map((at) => median(rounds.map((one) => one[place][at])));
    console.log(
      `${method}: ${whole(states)} states, ${whole(speed)} a CPU-second, ${whole(bytes)} bytes each`,
    );
    return { speed, bytes };
  });
  const ratio = exact.speed / naive.speed;
  verdict('Speed beside the naive search', `${ratio.toFixed(2)} times`, '3', ratio >= 3);
  verdict('Memory', `${whole(exact.bytes)} bytes a state`, 'under 100', exact.bytes < 100);
}

function withDefaultLimits(label: string, args: readonly string[]): void {
  const { seconds, megabytes } = costOf(['solve', ...args]);
  const figure = `${whole(seconds)} CPU-seconds and ${whole(megabytes)} MB`;
  verdict(label, figure, '120 and 1,000', seconds <= 120 && megabytes <= 1000);
}

const { EXACT_METHOD, EXACT_GAME } = process.env;
if (EXACT_METHOD && EXACT_GAME) {
  await measure(EXACT_METHOD, EXACT_GAME);
} else {
  await withConnectFour((folder) => {
    compare(folder);
    withDefaultLimits('Connect Four, 6 × 4', [folder, '--set', 'columns=6', '--set', 'rows=4']);
    withDefaultLimits('Connect Four, 4 × 6', [folder, '--set', 'columns=4', '--set', 'rows=6']);
  });
  withDefaultLimits('Pig to 100', ['tests/games/pig-to-100.ts']);
  withDefaultLimits("Liar's dice", ['tests/games/liars-dice.js']);
}
