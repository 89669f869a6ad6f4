import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Command } from 'commander';
import { InputError, unknownName } from '../engine/errors.ts';
import type { Game } from '../engine/game.ts';
import { formatMatchFile } from '../engine/match-format.ts';
import { blockRows } from '../lab/reports/block-rows.ts';
import { requireSameGame } from '../lab/review/against.ts';
import { parseReview, type Review } from '../lab/review/format.ts';
import { BUDGETS, USUAL_BUDGET } from '../lab/review/purse.ts';
import {
  changedSheet,
  choicesTable,
  headline,
  labelOf,
  methodOf,
} from '../lab/review/report/summary.ts';
import { review, reviewPlan } from '../lab/review/review.ts';
import { checkFirst, loadForCheck } from './check-game.ts';
import { readText } from './files.ts';
import { gameCommand, optionsFrom, wholeNumber, type GameFlags } from './flags.ts';
import {
  withCheckFlag,
  withClusterFlag,
  withWorkerFlags,
  type ClusterFlags,
  type JobFlags,
} from './lab-flags.ts';
import { notEmpty } from './listening.ts';
import { isBuiltIn, locateGame } from './load-game.ts';
import { oneLine, print, tell, textTable } from './print.ts';
import { runJob } from './run-job.ts';
import { DEFAULT_DATA } from './saved-runs.ts';
import { checkFolder, checkWritable, forExcel, writeText } from './write-file.ts';

interface ReviewFlags extends GameFlags, JobFlags, ClusterFlags {
  budget: number;
  data: string;
  check: boolean;
  against?: string;
  sheet?: string;
}

const REVIEW_FILE = 'review.json';
const WIDTH = 100;

export function addReview(program: Command): void {
  const command = gameCommand(
    program,
    'review',
    'say what is wrong with a game, and how to mend it',
  )
    .option(
      '--budget <seconds>',
      'how much work to do, in rough seconds of one core',
      wholeNumber(BUDGETS.least, BUDGETS.most),
      USUAL_BUDGET,
    )
    .option(
      '--against <review>',
      'say what has changed since an earlier review: its name or file',
      notEmpty,
    )
    .option('--html <file>', 'write a self-contained page', notEmpty)
    .option('--sheet <file>', 'write the card sheet with the remedies, as a new file', notEmpty)
    .option('--data <dir>', 'where reviews and their replays are stored', notEmpty, DEFAULT_DATA);
  withClusterFlag(command);
  withWorkerFlags(withCheckFlag(command)).action(async (name: string, flags: ReviewFlags) => {
    if (flags.moves !== undefined)
      throw new InputError('review plays whole games, so it takes no --moves.');
    const game = await loadForCheck(name);
    const reviews = join(flags.data, 'reviews');
    const against =
      flags.against === undefined ? undefined : await readReview(reviews, flags.against);
    if (against) requireSameGame(game, against);
    const location = locateGame(name);
    const plan = reviewPlan(game, {
      options: await optionsFrom(game, flags),
      seed: flags.seed,
      location,
    });
    await checkPaths(game, flags, reviews);
    const check = checkFirst(game, plan, flags) ?? { failures: [], warnings: [] };
    const settings = {
      options: plan.options,
      seed: plan.seed,
      budget: flags.budget,
      location,
      against,
      check,
    };
    const found = await runJob({ ...flags, location }, (control) =>
      review(game, settings, {
        ...control,
        onFindings: (findings) =>
          findings.forEach((one) =>
            control.note?.(
              oneLine(`${labelOf(one)}: ${one.level === 'flaw' ? one.text : one.title}`),
            ),
          ),
      }),
    );
    // It is saved first, as a closed terminal shows nothing, and is shown even if that fails.
    const folder = freeFolder(reviews, game.id);
    const saving = save(found, folder);
    const isSaved = await saving.then(
      () => true,
      () => false,
    );
    const rules = isBuiltIn(location) ? '' : ` --game ${quoted(name)}`;
    const link = (place: number, at: number) =>
      isSaved
        ? `npx playbench replay ${quoted(replayPath(folder, place))} --at ${at}${rules}`
        : undefined;
    print(flags.json, found, () => reviewText(found, link));
    await writeOutputs(game, found, flags);
    await saving;
    tell(`The review is saved in ${folder}. After a change, add --against ${quoted(folder)}.`);
  });
}

async function checkPaths(
  game: Game,
  { html, sheet }: ReviewFlags,
  reviews: string,
): Promise<void> {
  if (sheet !== undefined && !game.files)
    throw new InputError(`${game.title} keeps no option in a file, so there is no sheet to write.`);
  if (sheet !== undefined && existsSync(sheet))
    throw new InputError(`${sheet}: it exists already, and --sheet only writes a new file.`);
  for (const path of [html, sheet]) if (path !== undefined) await checkWritable(path);
  await checkFolder(reviews);
}

async function readReview(reviews: string, name: string): Promise<Review> {
  const paths = [join(reviews, name, REVIEW_FILE), join(name, REVIEW_FILE), name];
  const path = paths.find((one) => existsSync(one));
  if (path !== undefined) return parseReview(readText(path), path);
  throw unknownName('review', name, existsSync(reviews) ? await readdir(reviews) : []);
}

function freeFolder(reviews: string, id: string): string {
  let number = 1;
  while (existsSync(join(reviews, `${id}-${number}`))) number++;
  return join(reviews, `${id}-${number}`);
}

const replayPath = (folder: string, place: number) => join(folder, `replay-${place + 1}.json`);
const quoted = (path: string) =>
  /^[\w./:@-]+$/.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`;

async function save(found: Review, folder: string): Promise<void> {
  await writeText(join(folder, REVIEW_FILE), JSON.stringify(found), { readBack: parseReview });
  for (const [place, { replay }] of found.details.entries())
    if (replay)
      await writeText(replayPath(folder, place), formatMatchFile(replay.match), { fsync: false });
}

async function writeOutputs(
  game: Game,
  found: Review,
  { html, sheet }: ReviewFlags,
): Promise<void> {
  if (html !== undefined) {
    const [{ parseHTML }, { reviewHtml }] = await Promise.all([
      import('linkedom'),
      import('../lab/review/report/review-html.ts'),
    ]);
    await writeText(
      html,
      reviewHtml(game, found, parseHTML('<!doctype html><html></html>').document),
    );
  }
  if (sheet === undefined) return;
  const changed = changedSheet(game, found);
  if (!changed) return tell(`No remedy changes a sheet, so ${sheet} was not written.`);
  await writeText(sheet, /sv$/.test(changed.extension) ? forExcel(changed.text) : changed.text);
  tell(`The changed sheet is ${sheet}. Try it with --set ${changed.key}=${quoted(sheet)}.`);
  for (const { set, confirmed, firm } of found.remedies)
    if (confirmed && !firm && set.startsWith(`${changed.key}.`))
      tell(`In it, ${set} is tentative.`);
}

function reviewText(
  found: Review,
  link: (place: number, at: number) => string | undefined,
): string {
  // A figure and a flag stay on one line, so that they can be read and copied.
  const wrapped = (text: string) =>
    process.stdout.isTTY
      ? text
          .replace(new RegExp(`(.{1,${WIDTH}})(?<!--set|±)(?: (?!±)|$)`, 'g'), '$1\n    ')
          .trimEnd()
      : text;
  const findings = found.details.map((finding, place) => {
    const command = finding.replay && link(place, finding.replay.at);
    return [
      wrapped(`${`${place + 1}.`.padEnd(3)} [${labelOf(finding)}] ${oneLine(finding.text)}`),
      // Of the charts, only a grid holds figures that no sentence or table gives.
      ...(finding.chart?.kind === 'heatMap'
        ? [
            `${finding.chart.note ?? `${finding.chart.title}.`}\n${textTable(blockRows(finding.chart))}`.replace(
              /^/gm,
              '    ',
            ),
          ]
        : []),
      ...(command ? [`    ${oneLine(finding.replay?.caption ?? '')}`, `    ${command}`] : []),
    ].join('\n');
  });
  const table = choicesTable(found);
  return [
    `${oneLine(found.title)}: ${headline(found).toLowerCase()}\n${oneLine(methodOf(found))}`,
    ...findings,
    ...(table ? [`${table.title}. ${table.note}\n${textTable(blockRows(table))}`] : []),
  ].join('\n\n');
}
