import type { Command } from 'commander';
import { InputError } from '../engine/errors.ts';
import type { Game } from '../engine/game.ts';
import { LOG_CHARACTERS } from '../engine/parse.ts';
import { isSheet } from '../engine/sheets/kinds.ts';
import {
  formatPlaytests,
  mergePlaytests,
  parsePlaytests,
  type Playtest,
} from '../lab/playtests/playtest.ts';
import { playtestReport } from '../lab/playtests/playtest-report.ts';
import { withRules } from '../lab/playtests/playtest-rules.ts';
import { playtestsCsv, readPlaytests } from '../lab/playtests/playtest-sheet.ts';
import { remarkBlocks, roundReport } from '../lab/playtests/rounds/round-report.ts';
import { eachMatchOnce } from '../lab/playtests/rounds/tested.ts';
import { checkOutputs, deliver } from './deliver.ts';
import { readNamed, splitTab } from './files.ts';
import { loadGame } from './load-game.ts';
import {
  currentPlaytests,
  currentRun,
  newDefaultsFlag,
  type NewDefaultsFlag,
} from './new-defaults.ts';
import { tell } from './print.ts';
import { fetchRound } from './rounds/fetch-round.ts';
import { DEFAULT_DATA, readRun } from './saved-runs.ts';
import { forExcel, writeText } from './write-file.ts';

interface PlaytestFlags extends NewDefaultsFlag {
  from?: string;
  round?: string;
  key?: string;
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
    .usage('[options] <game> [files...]')
    .argument('[game]', 'a built-in id, or the path of a rules module; --from needs none')
    .argument('[files...]', 'logs exported from the arcade, or sheets; book.xlsx#Tab names a tab')
    .option('--from <server>', "fetch a playtest round: a server's address, or a round's link")
    .option('--round <id>', 'which round; by default, the newest')
    .option('--key <key>', "the designer's key; by default, PLAYBENCH_DESIGNER_KEY")
    .option('--beside <run>', 'a saved bot run to set them beside')
    .option('--data <dir>', 'where runs are saved', DEFAULT_DATA)
    .option('--save <file>', 'write the merged log')
    .option('--csv <file>', 'write the merged log as a sheet; with no files, a blank one')
    .option('--html <file>', 'write a self-contained report')
    .addOption(newDefaultsFlag())
    .option('--json', 'print JSON')
    .action(async (name: string | undefined, files: string[], flags: PlaytestFlags) => {
      const game = name === undefined ? undefined : await loadGame(name);
      await checkOutputs(flags);
      if (flags.from !== undefined) return reportRound(flags.from, game, files, flags);
      if (!game) throw new InputError('Name a game, or a server with --from.');
      if ((flags.round ?? flags.key) !== undefined)
        throw new InputError('--round and --key go with --from.');
      const { merged, playtests, report } = await withLogs(game, [], files, flags);
      await save(merged, flags);
      await deliver({ ...flags, csv: undefined }, { findings: report.findings, playtests }, report);
      if (flags.csv === undefined) return;
      await writeText(flags.csv, forExcel(playtestsCsv(game, playtests)), {
        readBack: (text, source) => playtests.length > 0 && readPlaytests(game, text, source),
      });
    });
}

async function save(playtests: readonly Playtest[], flags: PlaytestFlags): Promise<void> {
  if (flags.save === undefined) return;
  await writeText(flags.save, formatPlaytests(playtests), { readBack: parsePlaytests });
}

/** What the designer's page shows. With logs or a bot run, the usual report on them all follows. */
async function reportRound(
  from: string,
  game: Game | undefined,
  files: string[],
  flags: PlaytestFlags,
) {
  const hasMore = files.length > 0 || flags.beside !== undefined;
  if (hasMore && !game) throw new InputError('With --beside, name the game too.');
  const needsMoves = flags.save !== undefined || flags.json === true;
  const { round, entries } = await fetchRound(from, {
    ...flags,
    game: game?.id,
    files: needsMoves,
  });
  const more =
    game && hasMore ? await withLogs(game, eachMatchOnce(entries), files, flags) : undefined;
  const playtests = mergePlaytests(entries, more?.playtests ?? []);
  const own = roundReport(round, entries);
  const report = {
    ...own,
    findings: [...own.findings, ...(more?.report.findings ?? [])],
    blocks: [...own.blocks, ...remarkBlocks(round, entries), ...(more?.report.blocks ?? [])],
  };
  await save(playtests, flags);
  const csv = () => playtestsCsv(game, playtests, round.questions);
  await deliver(flags, { findings: report.findings, round, playtests }, report, { csv });
}

async function withLogs(
  game: Game,
  fetched: readonly Playtest[],
  files: string[],
  flags: PlaytestFlags,
) {
  const logs = [fetched];
  for (const file of files) {
    const { playtests, ignored, notes } = await readNamed(
      file,
      (text, source) => readPlaytests(game, text, source),
      isSheet(splitTab(file).path) ? undefined : LOG_CHARACTERS,
    );
    if (ignored.length > 0) tell(`${file}: these columns were not read: ${ignored.join(', ')}.`);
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
  // Only the report takes the new defaults. What is saved or printed as a log stays as it was played.
  const current = currentPlaytests(game, playtests, flags);
  const beside =
    bots && flags.newDefaults ? currentRun(game, bots, 'The bot run', flags) : undefined;
  const report = playtestReport(game, withRules(game, current.playtests), beside?.run ?? bots);
  const findings = [...current.marks, ...(beside?.marks ?? []), ...report.findings];
  return { merged, playtests, report: { ...report, findings } };
}
