import type { Command } from 'commander';
import { sweepCsv } from '../lab/reports/csv.ts';
import { sweepReport } from '../lab/reports/sweep-report.ts';
import { cellPlans, parseAxis, sweep } from '../lab/studies/sweep.ts';
import { trustedSweep } from '../lab/trust/jobs.ts';
import { repeated } from './flags.ts';
import { planCommand, withLearningFlags, type PlanFlags } from './lab-flags.ts';
import { LabJob } from './lab-job.ts';

export function addSweep(program: Command): void {
  const command = planCommand(program, 'sweep', 'simulate over a grid of one or two settings', {
    help: 'games for each cell',
    usual: 200,
  })
    .requiredOption('--vary <key=a,b,c>', 'an option, or bots.0.<setting>; once or twice', repeated)
    .option('--metric <name>', 'what to plot; repeatable', repeated);
  withLearningFlags(command).action(
    async (name: string, flags: PlanFlags & { vary: string[]; metric?: string[] }) => {
      const job = await LabJob.open(name, flags, command);
      const { order } = job;
      const { game } = order;
      const axes = flags.vary.map(parseAxis);
      // A slip in an axis must not wait until the game has been learned.
      cellPlans(game, order.plan, axes);
      const { plan, found: result } = await job.run((control) =>
        trustedSweep(order, control, (chosen) => sweep(game, chosen, axes, control)),
      );
      const deliverWith = (metrics?: string[]) =>
        job.deliver(result, sweepReport(game, plan, result, metrics), () =>
          sweepCsv(game, plan, result),
        );
      // A metric's name can be checked only now, and a slip in it must not cost the whole run.
      try {
        sweepReport(game, plan, result, flags.metric);
      } catch (error) {
        await deliverWith();
        throw error;
      }
      await deliverWith(flags.metric);
      await job.close();
    },
  );
}
