import type { Command } from 'commander';
import { reportCsv } from '../lab/csv.ts';
import { ladder } from '../lab/ladder.ts';
import { ladderReport } from '../lab/study-reports.ts';
import { deliver, planCommand, planFrom, runJob, type PlanFlags } from './lab-job.ts';

export function addLadder(program: Command): void {
  planCommand(program, 'ladder', 'rate bots by a round robin', {
    help: 'games for each pair',
    usual: 100,
  }).action(async (name: string, flags: PlanFlags) => {
    const { game, plan } = await planFrom(name, flags);
    const result = await runJob(flags, (control) => ladder(game, plan, control));
    const report = ladderReport(game.title, plan, result);
    await deliver(flags, result, report, () => reportCsv(report));
  });
}
