import type { Command } from 'commander';
import { reportCsv } from '../lab/reports/csv.ts';
import { tuneReport } from '../lab/reports/study-reports.ts';
import { parseTarget, tune } from '../lab/studies/tune.ts';
import { trustedTuning } from '../lab/trust/jobs.ts';
import { parseDimension, TuneSpace } from '../lab/studies/tune-space.ts';
import { repeated } from './flags.ts';
import { planCommand, withLearningFlags, type PlanFlags } from './lab-flags.ts';
import { LabJob } from './lab-job.ts';

export function addTune(program: Command): void {
  const command = planCommand(program, 'tune', 'search for the settings that hit a target', {
    help: 'the whole budget of games',
    usual: 4000,
  })
    .requiredOption('--vary <key=lo..hi>', 'an option, or bots.0.<setting>; repeatable', repeated)
    .requiredOption('--target <metric=value>', 'such as seats.0.score=0.5 or reasons.ko=40%');
  withLearningFlags(command).action(
    async (name: string, flags: PlanFlags & { vary: string[]; target: string }) => {
      const job = await LabJob.open(name, flags, command);
      const { order } = job;
      const { game } = order;
      const dimensions = flags.vary.map(parseDimension);
      const target = parseTarget(flags.target);
      // A slip in a range must not wait until the game has been learned.
      new TuneSpace(game, order.plan, dimensions);
      const { plan, found: result } = await job.run((control) =>
        trustedTuning(order, control, (chosen) => tune(game, chosen, dimensions, target, control)),
      );
      const report = tuneReport(game, plan, result);
      await job.deliver(result, report, () => reportCsv(report));
      await job.close();
    },
  );
}
