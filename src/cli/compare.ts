import type { Command } from 'commander';
import { compare } from '../lab/studies/compare.ts';
import { reportCsv } from '../lab/reports/csv.ts';
import { compareReport } from '../lab/reports/study-reports.ts';
import { checkOutputs, deliver } from './deliver.ts';
import { withJobFlags, type JobFlags } from './lab-flags.ts';
import { loadNamedGame, locateGame } from './load-game.ts';
import { currentRun, newDefaultsFlag, type NewDefaultsFlag } from './new-defaults.ts';
import { runJob } from './run-job.ts';
import { DEFAULT_DATA, readRun } from './saved-runs.ts';

export function addCompare(program: Command): void {
  const command = program
    .command('compare')
    .description('set two saved runs side by side, on the same seeds')
    .argument('<first>', "a run's name or path")
    .argument('<second>', "a run's name or path")
    .option('--data <dir>', 'where runs are saved', DEFAULT_DATA)
    .option('--game <path>', 'the rules module, for a game that is not built in')
    .addOption(newDefaultsFlag())
    .option('--json', 'print JSON');
  withJobFlags(command).action(
    async (
      firstName: string,
      secondName: string,
      flags: JobFlags & NewDefaultsFlag & { data: string; game?: string },
    ) => {
      await checkOutputs(flags);
      const first = await readRun(flags.data, firstName);
      const saved = await readRun(flags.data, secondName);
      const game = await loadNamedGame(first.result.game, flags.game);
      const second = { ...saved, plan: { ...saved.plan, game: locateGame(flags.game ?? game.id) } };
      const before = currentRun(game, first, firstName, flags);
      const after = currentRun(game, second, secondName, flags);
      const found = await runJob(flags, (control) => compare(game, before.run, after.run, control));
      const result = { ...found, findings: [...before.marks, ...after.marks, ...found.findings] };
      const report = compareReport(game, result);
      await deliver(flags, result, report, { csv: () => reportCsv(report) });
    },
  );
}
