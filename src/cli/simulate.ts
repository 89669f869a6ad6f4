import { join } from 'node:path';
import type { Command } from 'commander';
import { InputError, messageOf } from '../engine/errors.ts';
import type { Game } from '../engine/game.ts';
import { formatMatchFile, parseMatchFile } from '../engine/match-format.ts';
import type { Control } from '../lab/control.ts';
import type { Plan } from '../lab/plan.ts';
import type { GameRecord } from '../lab/play-games.ts';
import { gamesCsv } from '../lab/reports/csv.ts';
import { runReport } from '../lab/reports/run-report.ts';
import { matchFileMaker, type Run } from '../lab/run.ts';
import { simulate } from '../lab/simulate.ts';
import { trustedRun } from '../lab/trust/jobs.ts';
import { withCheck } from './deliver.ts';
import { planCommand, withLearningFlags, type PlanFlags } from './lab-flags.ts';
import { LabJob } from './lab-job.ts';
import { tell } from './print.ts';
import { checkRunName, saveRun } from './saved-runs.ts';
import { checkFolder, streamSheet, writeText } from './write-file.ts';

interface SimulateFlags extends PlanFlags {
  save?: string;
  name?: string;
  keep: boolean;
}

export function addSimulate(program: Command): void {
  const command = planCommand(
    program,
    'simulate',
    'let bots playtest a game, and report on its balance',
    {
      help: 'how many games',
      usual: 200,
    },
  )
    .option('--save <dir>', 'write every game as a match file')
    .option('--name <name>', 'what to call the saved run, for compare');
  withLearningFlags(command)
    .option('--no-keep', "don't save the run")
    .action(async (name: string, flags: SimulateFlags) => {
      const job = await LabJob.open(name, flags, command);
      const { order } = job;
      const { data, keep, save } = flags;
      if (flags.name !== undefined && flags.name !== job.checkpoint?.savedAs) {
        checkRunName(data, flags.name);
      }
      if (keep) await checkFolder(join(data, 'runs'));
      if (save !== undefined) await checkFolder(save);
      const run = await job.run(
        (control) => trustedRun(order, control, (plan) => play(order.game, plan, flags, control)),
        { keeps: keep },
      );
      // The run is saved first, as a closed terminal shows nothing, and is shown even if that fails.
      const saving = keep && run.result.games > 0 ? keepRun(job, run, flags) : undefined;
      await saving?.catch(() => undefined);
      await job.deliver(run.result, runReport(order.game, run.plan, run.result));
      await saving;
      await job.close();
    });
}

async function keepRun(job: LabJob, run: Run, flags: SimulateFlags): Promise<void> {
  const { checkpoint, check } = job;
  const result = { ...run.result, findings: withCheck(run.result.findings, run.result, check) };
  try {
    const saved = await saveRun(flags.data, { ...run, result }, flags.name, checkpoint?.savedAs);
    tell(`The run is saved as ${saved.path}.`);
    if (!result.complete) checkpoint?.noteSaved(saved.name);
  } catch (error) {
    const advice = checkpoint ? ' Mend that, and give the same command with --resume.' : '';
    throw new InputError(`The run was not saved: ${messageOf(error)}${advice}`);
  }
}

/** Plays a plan, and writes each game to the sheet and the match files as it comes. */
function play(
  game: Game,
  plan: Plan,
  { csv, save }: SimulateFlags,
  control: Control,
): Promise<Run> {
  const table = gamesCsv(game, plan);
  const toFile = matchFileMaker(game, plan);
  const playInto = async (addRows?: (csv: string) => Promise<void>) => {
    await addRows?.(table.heading);
    const onGames = async (records: readonly GameRecord[]) => {
      await addRows?.(table.rows(records));
      if (save === undefined) return;
      for (const record of records) {
        const number = `${record.index}`.padStart(`${plan.games - 1}`.length, '0');
        const how = { readBack: parseMatchFile, fsync: false };
        await writeText(join(save, `game-${number}.json`), formatMatchFile(toFile(record)), how);
      }
    };
    return simulate(game, plan, { ...control, onGames, allMoves: save !== undefined });
  };
  return csv === undefined ? playInto() : streamSheet(csv, playInto);
}
