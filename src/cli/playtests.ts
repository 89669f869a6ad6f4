import type { Command } from 'commander';
import { InputError } from '../engine/errors.ts';
import { LOG_CHARACTERS } from '../engine/parse.ts';
import { isSheet } from '../engine/sheets/kinds.ts';
import { formatPlaytests, mergePlaytests, parsePlaytests } from '../lab/playtests/playtest.ts';
import { playtestReport } from '../lab/playtests/playtest-report.ts';
import { withRules } from '../lab/playtests/playtest-rules.ts';
import { playtestsCsv, readPlaytests } from '../lab/playtests/playtest-sheet.ts';
import { checkOutputs, deliver } from './deliver.ts';
import { readNamed, splitTab } from './files.ts';
import { loadGame } from './load-game.ts';
import { tell } from './print.ts';
import { DEFAULT_DATA, readRun } from './saved-runs.ts';
import { forExcel, writeText } from './write-file.ts';

interface PlaytestFlags {
  beside?: string;
  data: string;
  save?: string;
  csv?: string;
  html?: string;
  json?: boolean;
}

export function addPlaytests(program: Command): void {
  program
    .command('playtests')
    .description("merge logs of people's games, and report on them")
    .argument('<game>', 'a built-in id, or the path of a rules module')
    .argument('[files...]', 'logs exported from the arcade, or sheets; book.xlsx#Tab names a tab')
    .option('--beside <run>', 'a saved bot run to set them beside')
    .option('--data <dir>', 'where runs are saved', DEFAULT_DATA)
    .option('--save <file>', 'write the merged log')
    .option('--csv <file>', 'write the merged log as a sheet; with no files, a blank one')
    .option('--html <file>', 'write a self-contained report')
    .option('--json', 'print JSON')
    .action(async (name: string, files: string[], flags: PlaytestFlags) => {
      const game = await loadGame(name);
      await checkOutputs(flags);
      const logs = [];
      for (const file of files) {
        const { playtests, ignored, notes } = await readNamed(
          file,
          (text, source) => readPlaytests(game, text, source),
          isSheet(splitTab(file).path) ? undefined : LOG_CHARACTERS,
        );
        if (ignored.length > 0)
          tell(`${file}: these columns were not read: ${ignored.join(', ')}.`);
        for (const note of notes) tell(`${file}: ${note}`);
        logs.push(playtests);
      }
      const merged = withRules(game, mergePlaytests(...logs));
      const playtests = merged.filter((entry) => entry.game === game.id);
      const others = merged.length - playtests.length;
      if (others > 0)
        tell(`${others} of the games are not of ${game.id}, and are left out of the report.`);
      const bots = flags.beside === undefined ? undefined : await readRun(flags.data, flags.beside);
      if (bots && bots.result.game !== game.id)
        throw new InputError(`${flags.beside} is a run of ${bots.result.game}, not of ${game.id}.`);
      if (flags.save !== undefined) {
        await writeText(flags.save, formatPlaytests(merged), { readBack: parsePlaytests });
      }
      const report = playtestReport(game, playtests, bots);
      await deliver({ ...flags, csv: undefined }, { findings: report.findings, playtests }, report);
      if (flags.csv === undefined) return;
      await writeText(flags.csv, forExcel(playtestsCsv(game, playtests)), {
        readBack: (text, source) => playtests.length > 0 && readPlaytests(game, text, source),
      });
    });
}
