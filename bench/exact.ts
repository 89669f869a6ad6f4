// The exact solver on plain rules, beside the memoised search that an author would write.
import { spawnSync } from 'node:child_process';
import type * as Exact from '../src/ai/exact/solve-game.ts';
import type { Match } from '../src/engine/index.ts';
import { built, engine, loadGame } from './parts/built.ts';
import { costOf } from './parts/command.ts';
import { rate, verdict, whole } from './parts/measure.ts';
import { naiveAlphaBeta, naiveCount } from './parts/naive-search.ts';
import { withConnectFour } from './parts/tutorial.ts';

const { countGame, solveGame } = await built<typeof Exact>('ai/exact/solve-game');

/** Each returns how many states it kept. */
const JOBS: Record<string, { columns: number; work: (match: Match) => number }> = {
  'solve, naive': { columns: 6, work: naiveAlphaBeta },
  solve: { columns: 6, work: (match) => solveGame(match).states },
  'count, naive': { columns: 5, work: naiveCount },
  count: { columns: 5, work: (match) => countGame(match).positions ?? 0 },
};

/** Peak memory belongs to a process, so each job gets one of its own. */
async function measure(job: string, path: string): Promise<void> {
  const game = await loadGame(path);
  const { columns, work } = JOBS[job];
  // A small game first, so that compiled code and the young heap are not counted as states.
  work(new engine.Match(game, { options: { columns: 4, rows: 4 } }));
  const match = new engine.Match(game, { options: { columns, rows: 4 } });
  const before = process.memoryUsage.rss();
  let states = 0;
  const speed = await rate(() => (states = work(match)));
  const bytes = (process.resourceUsage().maxRSS * 1024 - before) / states;
  console.log([states, speed, bytes].join(' '));
}

function compare(job: string, path: string): void {
  const [naive, exact] = [`${job}, naive`, job].map((EXACT_JOB) => {
    const args = ['--max-old-space-size=8000', ...process.execArgv, process.argv[1]];
    const env = { ...process.env, EXACT_JOB, EXACT_GAME: path };
    const { stdout } = spawnSync(process.execPath, args, { env, encoding: 'utf8' });
    const [states, speed, bytes] = stdout.split(' ').map(Number);
    const each = `${whole(speed)} a CPU-second, ${whole(bytes)} bytes each`;
    console.log(`${EXACT_JOB}: ${whole(states)} states, ${each}`);
    return { speed, bytes, seconds: states / speed };
  });
  const ratio = exact.speed / naive.speed;
  console.log(
    `${job}: the answer comes ${(naive.seconds / exact.seconds).toFixed(1)} times sooner`,
  );
  verdict(`${job}, states a second`, `${ratio.toFixed(2)} times`, '3', ratio >= 3);
  verdict(`${job}, memory`, `${whole(exact.bytes)} bytes a state`, 'under 100', exact.bytes < 100);
}

function withDefaultLimits(label: string, args: readonly string[]): void {
  const { seconds, megabytes } = costOf(['solve', ...args]);
  const figure = `${whole(seconds)} CPU-seconds and ${whole(megabytes)} MB`;
  verdict(label, figure, '120 and 1,000', seconds <= 120 && megabytes <= 1000);
}

const { EXACT_JOB, EXACT_GAME } = process.env;
if (EXACT_JOB && EXACT_GAME) {
  await measure(EXACT_JOB, EXACT_GAME);
} else {
  await withConnectFour((folder) => {
    for (const job of ['solve', 'count']) compare(job, folder);
    withDefaultLimits('Connect Four, 6 × 4', [folder, '--set', 'columns=6', '--set', 'rows=4']);
  });
  withDefaultLimits('Pig to 100', ['tests/games/pig-to-100.ts']);
  withDefaultLimits("Liar's dice", ['tests/games/liars-dice.js']);
}
