import { runInNewContext } from 'node:vm';
import type { Command } from 'commander';
import { quoteMoves } from '../engine/errors.ts';
import { check, type CheckFailure } from '../lab/check/check.ts';
import { gameCommand, matchFrom, optionsFrom, wholeNumber, type GameFlags } from './flags.ts';
import { loadGame } from './load-game.ts';
import { print, timed } from './print.ts';

/** A game that never ends has thousands of moves, of which the first show how it goes. */
const MOVES_SHOWN = 200;

export function addCheck(program: Command): void {
  gameCommand(program, 'check', 'test any rules against the contract')
    .option('--games <n>', 'how many random games to check', wholeNumber(1, 1e6), 30)
    .option('--patience <seconds>', 'how long one game may take', wholeNumber(1, 86_400), 30)
    .action(async (name: string, flags: GameFlags & { games: number; patience: number }) => {
      const game = await loadGame(name);
      const options = optionsFrom(game, flags);
      const moves = flags.moves === undefined ? [] : matchFrom(game, flags).turns;
      // Only the VM's timeout can interrupt a loop that never yields.
      const watch = (play: () => void) =>
        void runInNewContext('play()', { play }, { timeout: flags.patience * 1000 });
      const result = timed(() =>
        check(game, { options, moves, watch, games: flags.games, seed: flags.seed }),
      );
      print(flags.json, result, () =>
        result.ok
          ? `${game.title} passes every check, in ${result.positions} positions of ${result.games} games.`
          : result.failures.map(failureText).join('\n\n'),
      );
      if (!result.ok) process.exitCode = 1;
    });
}

function failureText({ check: name, message, seed, moves }: CheckFailure): string {
  const cut =
    moves.length > MOVES_SHOWN
      ? ` (the first ${MOVES_SHOWN} of ${moves.length}; --json has all)`
      : '';
  return `FAILED ${name}: ${message}.\n  --seed ${seed} --moves ${quoteMoves(moves.slice(0, MOVES_SHOWN))}${cut}`;
}
