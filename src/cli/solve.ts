import { Option, type Command } from 'commander';
import {
  DEFAULT_MAX_STATES,
  solve,
  type Analysis,
  type SolverSettings,
} from '../ai/exact/solver.ts';
import { InputError } from '../engine/errors.ts';
import { toMatchFile } from '../engine/match-file.ts';
import { formatMatchFile, parseMatchFile } from '../engine/match-format.ts';
import { scoredSeats } from '../engine/turns.ts';
import { gameCommand, matchFrom, wholeNumber, type GameFlags } from './flags.ts';
import { loadGame } from './load-game.ts';
import { print, timed } from './print.ts';
import { checkWritable, writeText } from './write-file.ts';

/** The most entries that a `Map` holds, which is where text keys are kept. */
const MOST_STATES = 16_000_000;

type SolveFlags = GameFlags & SolverSettings & { save?: string };

export function addSolve(program: Command): void {
  gameCommand(program, 'solve', 'find a winning line of a puzzle, or prove that there is none')
    .option('--save <file>', 'write the solution as a match file')
    .addOption(
      new Option('--method <name>', 'a-star uses the estimate, if the puzzle has one')
        .choices(['a-star', 'breadth-first'])
        .default('a-star'),
    )
    .option('--max-states <n>', 'the state limit', wholeNumber(1, MOST_STATES), DEFAULT_MAX_STATES)
    .option('--no-survey', 'stop at the shortest solutions, and count no dead ends')
    .action(async (name: string, flags: SolveFlags) => {
      const match = await matchFrom(await loadGame(name), flags);
      const { rules, seed, position } = match;
      if (!rules.puzzle)
        throw new InputError(`${match.game.title} is not a puzzle. Use think to search it.`);
      if (flags.save !== undefined) await checkWritable(flags.save);
      const { moves: line, ...analysis } = timed(() =>
        match.guard('puzzle.solve', () => solve(rules, match.copyState(), flags)),
      );
      const { solvable } = analysis;
      // No line is reported before the rules have accepted it.
      match.guard('puzzle.solve', () => {
        const legal = line.every(({ seat, move }) => match.play(seat, move).ok);
        const won = scoredSeats(rules).every((seat) => match.outcome?.scores[seat] === 1);
        if (solvable && !(legal && won))
          throw new Error(`its line ${legal ? 'does not win' : 'has an illegal move'}`);
      });
      const moves = match.turns.slice(position);
      if (solvable && flags.save !== undefined)
        await writeText(flags.save, formatMatchFile(toMatchFile(match)), {
          readBack: parseMatchFile,
        });
      if (solvable === null) process.exitCode = 1;
      print(flags.json, { ...analysis, moves, seed }, () =>
        [...(analysis.explanation ?? []), verdict(analysis, moves, seed), ...counts(analysis)].join(
          '\n',
        ),
      );
    });
}

type Figures = Omit<Analysis<unknown>, 'moves'>;

function verdict({ solvable, optimal, length }: Figures, moves: string[], seed: string): string {
  if (solvable === null) return 'Not known: the solver hit its limit.';
  if (!solvable) return 'There is no solution.';
  return `${optimal ? 'A shortest' : 'A'} solution, of length ${length}, for seed ${seed}:\n${moves.join(' ')}`;
}

function counts({ solutions, states, deadEnds, defeats }: Figures): string[] {
  const figures = {
    'Shortest solutions': solutions,
    [deadEnds === null ? 'States seen' : 'States']: states,
    'Dead ends': deadEnds,
    'Losing moves': defeats,
  };
  return Object.entries(figures).flatMap(([label, count]) => {
    if (count === null) return [];
    const exact = Number.isSafeInteger(count);
    return `${label}: ${exact ? count.toLocaleString('en') : `about ${count.toPrecision(3)}`}`;
  });
}
