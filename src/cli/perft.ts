import type { Command } from 'commander';
import { perft } from '../engine/perft.ts';
import { Rng } from '../engine/rng.ts';
import { gameCommand, matchFrom, wholeNumber, type GameFlags } from './flags.ts';
import { loadGame } from './load-game.ts';
import { print, timed } from './print.ts';

export function addPerft(program: Command): void {
  gameCommand(program, 'perft', 'count the move sequences of exactly one length')
    .requiredOption('--depth <n>', 'the length', wholeNumber(0, 1000))
    .action(async (name: string, flags: GameFlags & { depth: number }) => {
      const match = await matchFrom(await loadGame(name), flags);
      const rng = new Rng(`${match.seed}/perft`);
      const nodes = await timed(() =>
        match.guard('perft', () => perft(match.rules, match.copyState(), flags.depth, rng)),
      );
      print(flags.json, { depth: flags.depth, nodes }, () => String(nodes));
    });
}
