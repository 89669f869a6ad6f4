import type { Command } from 'commander';
import { messageOf } from '../engine/errors.ts';
import { print, textTable } from './print.ts';
import { DEFAULT_DATA, readRun, runNames } from './saved-runs.ts';

export function addRuns(program: Command): void {
  program
    .command('runs')
    .description('list the saved runs')
    .option('--data <dir>', 'where runs are saved', DEFAULT_DATA)
    .option('--json', 'print JSON')
    .action(async (flags: { data: string; json?: boolean }) => {
      const runs = [];
      for (const name of await runNames(flags.data)) {
        try {
          const { game, games, seed, bots } = (await readRun(flags.data, name)).result;
          runs.push({ name, game, games, bots: bots.map(({ bot }) => bot), seed });
        } catch (error) {
          console.error(messageOf(error));
        }
      }
      const rows = runs.map(({ name, game, games, bots, seed }) => [
        name,
        game,
        `${games}`,
        bots.join(),
        seed,
      ]);
      print(flags.json, runs, () =>
        rows.length > 0
          ? textTable([['Name', 'Game', 'Games', 'Bots', 'Seed'], ...rows])
          : 'No run is saved yet.',
      );
    });
}
