import type { Command } from 'commander';
import { InputError } from '../engine/errors.ts';
import { optionsKey, train } from '../lab/learning/train.ts';
import { trainingReport } from '../lab/learning/training-report.ts';
import { makePlan, MAX_GAMES } from '../lab/plan.ts';
import { writeText } from './files.ts';
import { gameCommand, optionsFrom, wholeNumber, type GameFlags } from './flags.ts';
import { deliver, runJob, withWorkerFlags, type JobFlags } from './lab-job.ts';
import { notEmpty } from './listening.ts';
import { loadGame, locateGame } from './load-game.ts';
import { DEFAULT_DATA } from './saved-runs.ts';
import { StrategyShelf } from './strategy-shelf.ts';

interface TrainFlags extends GameFlags, JobFlags {
  games?: number;
  out?: string;
  data: string;
  matchups?: boolean;
}

export function addTrain(program: Command): void {
  const command = gameCommand(
    program,
    'train',
    'learn a game by self-play, and say what was learned',
  )
    .option(
      '--games <n>',
      'games of self-play (default: about 90 CPU-seconds’ worth)',
      wholeNumber(1, MAX_GAMES),
    )
    .option('--out <file>', 'write the strategy here too', notEmpty)
    .option('--data <dir>', 'where strategies are stored', notEmpty, DEFAULT_DATA)
    .option('--matchups', 'learn every pairing of sides, such as decks')
    .option('--html <file>', 'write a self-contained report');
  withWorkerFlags(command).action(async (name: string, flags: TrainFlags) => {
    if (flags.moves !== undefined)
      throw new InputError('train learns whole games, so it takes no --moves.');
    const game = await loadGame(name);
    const { games, seed, matchups, out } = flags;
    const location = locateGame(name);
    const settings = { options: await optionsFrom(game, flags), games, seed, matchups, location };
    const key = optionsKey(game, makePlan(game, { ...settings, games: 1, bots: ['random'] }));
    const shelf = new StrategyShelf(flags.data, game.id, location);
    const { bot, ...training } = await runJob(
      flags,
      (control) => train(game, settings, control),
      shelf,
    );
    const { strategy = '' } = bot;
    // What was cut short must not replace a whole strategy.
    const stored = training.complete ? shelf.pathOf(key) : undefined;
    await deliver(
      flags,
      { ...training, file: out ?? stored },
      trainingReport(game.title, training),
    );
    const writes = [
      ...(stored ? [shelf.keep(key, strategy)] : []),
      ...(out ? [writeText(out, strategy)] : []),
    ];
    await Promise.allSettled(writes);
    await Promise.all(writes);
    for (const path of [stored, out]) if (path) console.error(`The strategy is saved as ${path}.`);
  });
}
