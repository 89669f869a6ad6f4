import type { Command } from 'commander';
import { reportCsv } from '../lab/csv.ts';
import { tuneReport } from '../lab/study-reports.ts';
import { parseTarget, tune } from '../lab/tune.ts';
import { parseDimension } from '../lab/tune-space.ts';
import { repeated } from './flags.ts';
import { deliver, planCommand, planFrom, runJob, type PlanFlags } from './lab-job.ts';

export function addTune(program: Command): void {
  planCommand(program, 'tune', 'search for the settings that hit a target', {
    help: 'the whole budget of games',
    usual: 4000,
  })
    .requiredOption('--vary <key=lo..hi>', 'an option, or bots.0.<setting>; repeatable', repeated)
    .requiredOption('--target <metric=value>', 'such as seats.0.score=0.5 or reasons.ko=40%')
    .action(async (name: string, flags: PlanFlags & { vary: string[]; target: string }) => {
      const { game, plan } = await planFrom(name, flags);
      const dimensions = flags.vary.map(parseDimension);
      const target = parseTarget(flags.target);
      const result = await runJob(flags, (control) =>
        tune(game, plan, dimensions, target, control),
      );
      const report = tuneReport(game.title, plan, result);
      await deliver(flags, result, report, () => reportCsv(report));
    });
}
