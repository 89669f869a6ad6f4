import type { Command } from 'commander';
import { parseBot } from '../ai/bots.ts';
import { InputError } from '../engine/errors.ts';
import { gameCommand, matchFrom, wholeNumber } from './flags.ts';
import { withLearningFlags, withWorkerFlags } from './lab-flags.ts';
import { loadGame, locateGame } from './load-game.ts';
import { print, textTable, timed } from './print.ts';
import { strategyFor, type TaughtFlags } from './taught-bot.ts';
import { thinkOnCores } from './think-trees.ts';

const ROWS_SHOWN = 12;

interface ThinkFlags extends TaughtFlags {
  bot: string;
  seat?: number;
}

export function addThink(program: Command): void {
  const command = gameCommand(program, 'think', 'make one decision, and explain it')
    .option(
      '--bot <bot>',
      'random, mcts:<iterations>, mcts:<n>ms, learned, learned:<iterations>, solver or a preset',
      'mcts:10000',
    )
    .option('--seat <n>', 'who decides, where several seats may', wholeNumber(0, 1000));
  withLearningFlags(withWorkerFlags(command)).action(async (name: string, flags: ThinkFlags) => {
    const match = await matchFrom(await loadGame(name), flags);
    const spec = parseBot(match.game, flags.bot);
    const seat = flags.seat ?? match.nextActor;
    if (seat === undefined || match.outcome) {
      throw new InputError('The match is over, so there is nothing to decide.');
    }
    if (!match.actors.includes(seat)) {
      throw new InputError(`Seat ${seat} may not move now. Seat ${match.actors.join(', ')} may.`);
    }
    const strategy = await strategyFor(match, spec, name, flags);
    if (process.exitCode) return;
    const cores = { location: locateGame(name), workers: flags.workers };
    const decision = await timed(() => thinkOnCores(match, seat, { ...spec, strategy }, cores));
    const { notation } = match.rules;
    const move = notation.format(decision.move);
    const { iterations } = decision;
    const candidates = decision.candidates.map((one) => ({
      ...one,
      move: notation.format(one.move),
    }));

    print(flags.json, { seat, move, iterations, candidates }, () => {
      if (candidates.length === 0) return `Seat ${seat} plays ${move}.`;
      const rows = candidates
        .slice(0, ROWS_SHOWN)
        .map((one) => [
          one.move,
          `${one.visits}`,
          one.value.toFixed(3),
          one.proven ? 'proven' : '',
        ]);
      const table = textTable([['Move', 'Visits', 'Value', ''], ...rows]);
      return `Seat ${seat} plays ${move}, after ${iterations} ${iterations === 1 ? 'iteration' : 'iterations'}.\n\n${table}`;
    });
  });
}
