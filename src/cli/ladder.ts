import type { Command } from 'commander';
import { reportCsv } from '../lab/reports/csv.ts';
import { trustedLadder } from '../lab/trust/jobs.ts';
import { ladderReport } from '../lab/reports/study-reports.ts';
import { planCommand, withLearningFlags, type PlanFlags } from './lab-flags.ts';
import { LabJob } from './lab-job.ts';

export function addLadder(program: Command): void {
  const command = planCommand(program, 'ladder', 'rate bots by a round robin', {
    help: 'games for each pair',
    usual: 100,
  });
  withLearningFlags(command).action(async (name: string, flags: PlanFlags) => {
    const job = await LabJob.open(name, flags, command);
    const { order } = job;
    const { game } = order;
    const { plan, found: result } = await job.run((control) => trustedLadder(order, control));
    const report = ladderReport(game, plan, result);
    await job.deliver(result, report, () => reportCsv(report));
    await job.close();
  });
}
