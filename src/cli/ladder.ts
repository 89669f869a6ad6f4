import type { Command } from 'commander';
import { reportCsv } from '../lab/reports/csv.ts';
import { trustedLadder } from '../lab/trust/jobs.ts';
import { ladderReport } from '../lab/reports/study-reports.ts';
import {
  deliver,
  planCommand,
  orderFrom,
  runJob,
  withLearningFlags,
  type PlanFlags,
} from './lab-job.ts';

export function addLadder(program: Command): void {
  const command = planCommand(program, 'ladder', 'rate bots by a round robin', {
    help: 'games for each pair',
    usual: 100,
  });
  withLearningFlags(command).action(async (name: string, flags: PlanFlags) => {
    const order = await orderFrom(name, flags);
    const { game } = order;
    const { plan, found: result } = await runJob(
      flags,
      (control) => trustedLadder(order, control),
      order.shelf,
    );
    const report = ladderReport(game, plan, result);
    await deliver(flags, result, report, () => reportCsv(report));
  });
}
