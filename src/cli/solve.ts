import { InvalidArgumentError, Option, type Command } from 'commander';
import { parseBot } from '../ai/bots.ts';
import { DEFAULT_LIMITS, type Limits } from '../ai/exact/budget.ts';
import { DEFAULT_MAX_STATES, type SolverSettings } from '../ai/exact/puzzles/solver.ts';
import { countGame } from '../ai/exact/solve-game.ts';
import { InputError } from '../engine/errors.ts';
import { toMatchFile } from '../engine/match-file.ts';
import { formatMatchFile, parseMatchFile } from '../engine/match-format.ts';
import type { Match } from '../engine/match.ts';
import { answerReport, countText } from '../lab/solving/answer-report.ts';
import { isPuzzle } from '../lab/solving/is-puzzle.ts';
import { puzzleLines, solvePuzzle } from '../lab/solving/puzzle-answer.ts';
import { solveMatch } from '../lab/solving/solve-match.ts';
import { checkFirst, loadForCheck } from './check-game.ts';
import { deliver } from './deliver.ts';
import { gameCommand, matchFrom, wholeNumber } from './flags.ts';
import { USUAL_PATIENCE, withCheckFlag, withLearningFlags } from './lab-flags.ts';
import { locateGame } from './load-game.ts';
import { print, tell, timed } from './print.ts';
import { ProgressBar } from './progress-bar.ts';
import { strategyFor, type TaughtFlags } from './taught-bot.ts';
import { checkWritable, writeText } from './write-file.ts';

/** The most entries that a `Map` holds, which is where a puzzle's text keys are kept. */
const MOST_PUZZLE_STATES = 16_000_000;
const MOST_STATES = 60_000_000;

interface SolveFlags extends TaughtFlags, SolverSettings, Limits {
  save?: string;
  against?: string;
  count?: boolean;
  tolerance?: number;
  check: boolean;
}

export function addSolve(program: Command): void {
  const { maxStates, maxSeconds, maxMegabytes } = DEFAULT_LIMITS;
  const command = gameCommand(
    program,
    'solve',
    'find what best play scores, or the winning line of a puzzle',
  )
    .option('--save <file>', 'write the line of best play as a match file')
    .addOption(
      new Option('--method <name>', 'for a puzzle: a-star uses the estimate, if it has one')
        .choices(['a-star', 'breadth-first'])
        .default('a-star'),
    )
    .option(
      '--max-states <n>',
      `the state limit (default: ${maxStates}, or for a puzzle ${DEFAULT_MAX_STATES})`,
      wholeNumber(1, MOST_STATES),
    )
    .option('--no-survey', 'for a puzzle: stop at the shortest solutions, and count no dead ends')
    .option(
      '--max-seconds <n>',
      'the time limit, but not for a puzzle',
      wholeNumber(1, 604_800),
      maxSeconds,
    )
    .option(
      '--max-megabytes <n>',
      "the limit of the solver's tables, but not for a puzzle",
      wholeNumber(1, 8000),
      maxMegabytes,
    )
    .option('--tolerance <score>', 'how near a value with chance or secrets must be', tolerance)
    .option('--count', 'count the positions and the whole games')
    .option('--against <bot>', 'find what a best response wins from this bot');
  withLearningFlags(withCheckFlag(command)).action(async (name: string, given: SolveFlags) => {
    const flags = { ...given, patience: USUAL_PATIENCE };
    const match = await matchFrom(await loadForCheck(name), flags);
    if (flags.save !== undefined) await checkWritable(flags.save);
    if (isPuzzle(match.rules) && flags.against === undefined) await answerPuzzle(match, flags);
    else await answerGame(match, name, flags);
  });
}

function tolerance(text: string): number {
  const value = Number(text);
  if (value >= 1e-9 && value <= 0.05) return value;
  throw new InvalidArgumentError('Give a number from 0.000000001 to 0.05.');
}

async function answerPuzzle(match: Match, flags: SolveFlags): Promise<void> {
  if ((flags.maxStates ?? 0) > MOST_PUZZLE_STATES) {
    throw new InputError(`--max-states: a puzzle takes at most ${MOST_PUZZLE_STATES}.`);
  }
  const count = flags.count
    ? withProgress((progress) => countGame(match, { ...flags, against: undefined, progress }))
    : {};
  const answer = await timed(() => solvePuzzle(match, flags));
  if (answer.solvable && flags.save !== undefined) await save(match, flags.save);
  if (answer.solvable === null) process.exitCode = 1;
  print(flags.json, { ...answer, ...count }, () =>
    [...puzzleLines(answer), ...countText(count)].join('\n'),
  );
}

async function answerGame(match: Match, name: string, flags: SolveFlags): Promise<void> {
  const { game, rules, options, seed } = match;
  const hasLine =
    !rules.chance && !rules.hidden && !rules.unscored?.length && flags.against === undefined;
  if (flags.save !== undefined && !hasLine) {
    throw new InputError(
      '--save writes one line of best play, and there is none with chance, secrets or --against. Use --json for the strategy.',
    );
  }
  const spec = flags.against === undefined ? undefined : parseBot(game, flags.against);
  const check = checkFirst(game, { game: locateGame(name), options, moves: match.turns }, flags);
  const against = spec && { ...spec, strategy: await strategyFor(match, spec, name, flags) };
  if (process.exitCode) return;
  const everySetup = flags.seed === undefined && flags.save === undefined;
  const found = await timed(() =>
    withProgress((progress) => solveMatch(match, { ...flags, against, everySetup, progress })),
  );
  // Rules that break the contract may have been solved as another game than the one that is played.
  const answer = check?.failures.length ? { ...found, exact: false } : found;
  if (answer.values === null || answer.positions === null) process.exitCode = 1;
  await deliver(flags, { ...answer, seed }, answerReport(match, answer), { check });
  if (flags.save === undefined) return;
  if (answer.moves.length === 0 && !match.outcome) {
    process.exitCode = 1;
    return tell(`There is no line of best play, so ${flags.save} was not written.`);
  }
  match.playTurns(answer.moves);
  await save(match, flags.save);
}

/** An answer that comes at once shows no bar. */
function withProgress<T>(work: (progress: Limits['progress']) => T): T {
  const bar = new ProgressBar();
  try {
    return work(({ stage, states, used }) =>
      bar.busy(used, `of the limit · ${stage} · ${states.toLocaleString('en')} states`),
    );
  } finally {
    bar.stop();
  }
}

function save(match: Match, path: string): Promise<void> {
  return writeText(path, formatMatchFile(toMatchFile(match)), { readBack: parseMatchFile });
}
