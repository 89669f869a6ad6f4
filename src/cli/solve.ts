import type { Command } from 'commander';
import { InputError } from '../engine/errors.ts';
import { formatMatchFile, toMatchFile } from '../engine/match-file.ts';
import { scoredSeats } from '../engine/turns.ts';
import { writeText } from './files.ts';
import { gameCommand, matchFrom, type GameFlags } from './flags.ts';
import { loadGame } from './load-game.ts';
import { print, timed } from './print.ts';

export function addSolve(program: Command): void {
  gameCommand(program, 'solve', 'find a winning line of a puzzle, or prove that there is none')
    .option('--save <file>', 'write the solution as a match file')
    .action(async (name: string, flags: GameFlags & { save?: string }) => {
      const match = matchFrom(await loadGame(name), flags);
      const { rules, seed, position } = match;
      const { puzzle } = rules;
      if (!puzzle)
        throw new InputError(`${match.game.title} is not a puzzle. Use think to search it.`);
      const {
        solvable,
        optimal,
        length,
        moves: line,
      } = timed(() => match.guard('puzzle.solve', () => puzzle.solve(match.copyState())));
      // No line is reported before the rules have accepted it.
      match.guard('puzzle.solve', () => {
        const legal = line.every(({ seat, move }) => match.play(seat, move).ok);
        const won = scoredSeats(rules).every((seat) => match.outcome?.scores[seat] === 1);
        if (solvable && !(legal && won))
          throw new Error(`its line ${legal ? 'does not win' : 'has an illegal move'}`);
      });
      const moves = match.turns.slice(position);
      if (solvable && flags.save !== undefined)
        await writeText(flags.save, formatMatchFile(toMatchFile(match)));
      if (solvable === null) process.exitCode = 1;
      print(flags.json, { solvable, optimal, length, moves, seed }, () => {
        if (!solvable)
          return solvable === null
            ? 'Not known: the solver hit its limit.'
            : 'There is no solution.';
        return `${optimal ? 'A shortest' : 'A'} solution, of length ${length}, for seed ${seed}:\n${moves.join(' ')}`;
      });
    });
}
