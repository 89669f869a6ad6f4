import { appendFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Command } from 'commander';
import { messageOf } from '../engine/errors.ts';
import type { Game } from '../engine/game.ts';
import { formatMatchFile } from '../engine/match-format.ts';
import type { Control } from '../lab/control.ts';
import { gamesCsv } from '../lab/reports/csv.ts';
import type { Plan } from '../lab/plan.ts';
import type { GameRecord } from '../lab/play-games.ts';
import { matchFileMaker } from '../lab/run.ts';
import { runReport } from '../lab/reports/run-report.ts';
import { simulate } from '../lab/simulate.ts';
import { trustedRun } from '../lab/trust/jobs.ts';
import { fileError, writeText } from './files.ts';
import {
  deliver,
  planCommand,
  orderFrom,
  runJob,
  withLearningFlags,
  type PlanFlags,
} from './lab-job.ts';
import { checkRunName, saveRun } from './saved-runs.ts';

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
      const order = await orderFrom(name, flags);
      const { game } = order;
      if (flags.name !== undefined) checkRunName(flags.data, flags.name);
      const play = (control: Control) => async (plan: Plan) => {
        const onGames = await gameWriter(game, plan, flags);
        return simulate(game, plan, { ...control, onGames, allMoves: flags.save !== undefined });
      };
      const run = await runJob(
        flags,
        (control) => trustedRun(order, control, play(control)),
        order.shelf,
      );

      if (flags.keep && run.result.games > 0) {
        await saveRun(flags.data, run, flags.name).then(
          (path) => console.error(`The run is saved as ${path}.`),
          (error) => console.error(`The run was not saved: ${messageOf(error)}`),
        );
      }
      await deliver(flags, run.result, runReport(game, run.plan, run.result));
    });
}

/** Returns the function that writes each batch of games to the sheet and the match files. */
async function gameWriter(game: Game, plan: Plan, { csv, save }: SimulateFlags) {
  const table = gamesCsv(game, plan);
  const toFile = matchFileMaker(game, plan);
  if (csv !== undefined) await writeText(csv, table.heading);
  return async (records: readonly GameRecord[]) => {
    if (csv !== undefined) {
      await appendFile(csv, table.rows(records)).catch((error) =>
        Promise.reject(fileError(csv, error)),
      );
    }
    if (save === undefined) return;
    for (const record of records) {
      const number = `${record.index}`.padStart(`${plan.games - 1}`.length, '0');
      await writeText(join(save, `game-${number}.json`), formatMatchFile(toFile(record)));
    }
  };
}
