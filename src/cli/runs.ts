import type { Command } from 'commander';
import { messageOf } from '../engine/errors.ts';
import { print, tell, textTable } from './print.ts';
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
          const { game, games, seed, bots, conditions } = (await readRun(flags.data, name)).result;
          runs.push({ name, game, games, bots: bots.map(({ bot }) => bot), seed, conditions });
        } catch (error) {
          tell(messageOf(error));
        }
      }
      const rows = runs.map(({ name, game, games, bots, seed, conditions }) => [
        name,
        game,
        `${games}`,
        (conditions?.bots ?? bots).join(),
        seed,
        conditions?.rules ?? '–',
      ]);
      print(flags.json, runs, () =>
        rows.length > 0
          ? textTable([['Name', 'Game', 'Games', 'Bots', 'Seed', 'Rules'], ...rows])
          : 'No run is saved yet.',
      );
    });
}
