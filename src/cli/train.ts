import type { Command } from 'commander';
import { InputError } from '../engine/errors.ts';
import { parseJson } from '../engine/parse.ts';
import { optionsKey, train } from '../lab/learning/train.ts';
import { trainingReport } from '../lab/learning/training-report.ts';
import { makePlan, MAX_GAMES } from '../lab/plan.ts';
import { checkFirst, loadForCheck } from './check-game.ts';
import { checkOutputs, deliver } from './deliver.ts';
import { gameCommand, optionsFrom, wholeNumber, type GameFlags } from './flags.ts';
import {
  withCheckFlag,
  withClusterFlag,
  withWorkerFlags,
  type ClusterFlags,
  type JobFlags,
} from './lab-flags.ts';
import { notEmpty } from './listening.ts';
import { locateGame } from './load-game.ts';
import { tell } from './print.ts';
import { runJob } from './run-job.ts';
import { DEFAULT_DATA } from './saved-runs.ts';
import { StrategyShelf } from './strategy-shelf.ts';
import { checkWritable, writeText } from './write-file.ts';

interface TrainFlags extends GameFlags, JobFlags, ClusterFlags {
  games?: number;
  out?: string;
  data: string;
  check: boolean;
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
  withClusterFlag(command);
  withWorkerFlags(withCheckFlag(command)).action(async (name: string, flags: TrainFlags) => {
    if (flags.moves !== undefined)
      throw new InputError('train learns whole games, so it takes no --moves.');
    const game = await loadForCheck(name);
    const { games, seed, matchups, out } = flags;
    const location = locateGame(name);
    const settings = { options: await optionsFrom(game, flags), games, seed, matchups, location };
    const plan = makePlan(game, { ...settings, games: 1, bots: ['random'] });
    const key = optionsKey(game, plan);
    const shelf = new StrategyShelf(flags.data, game.id, location);
    await checkOutputs(flags);
    for (const path of [shelf.pathOf(key), out]) if (path) await checkWritable(path);
    const check = checkFirst(game, plan, flags);
    const { bot, ...training } = await runJob(
      { ...flags, location },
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
      { check },
    );
    const writes = [
      ...(stored ? [shelf.keep(key, strategy)] : []),
      ...(out ? [writeText(out, strategy, { readBack: parseJson })] : []),
    ];
    await Promise.allSettled(writes);
    await Promise.all(writes);
    for (const path of [stored, out]) if (path) tell(`The strategy is saved as ${path}.`);
  });
}
