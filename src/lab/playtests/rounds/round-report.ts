import type { Plan } from '../../../engine/online/rounds.ts';
import { groupedBy } from '../../grouped-by.ts';
import { BOUNDS } from '../../reports/method.ts';
import type { Block, Report } from '../../reports/report.ts';
import { counted, listed } from '../../statistics/figures.ts';
import { withLevelsIfAny } from '../level-column.ts';
import { ABANDONED } from '../playtest.ts';
import { besideBot } from './beside-bot.ts';
import { FLAG_KINDS } from './feedback.ts';
import { errorsOf, flagsOf, newestFirst, writtenAnswers } from './remarks.ts';
import { struggles } from './struggles.ts';
import { eachMatchOnce, isFinished, isVerified, versionOf, type Tested } from './tested.ts';
import { sideBySide } from './variants.ts';

const MOST_LISTED = 50;

const matchesText = (count: number) =>
  `${count.toLocaleString('en')} match${count === 1 ? '' : 'es'}`;

/** What a round has shown so far. It needs no rules, so it reads every version's matches alike. */
export function roundReport(plan: Plan, entries: readonly Tested[]): Report {
  const matches = eachMatchOnce(entries);
  const testers = new Set(entries.map(({ tester }) => tester)).size;
  const versions = [...groupedBy(matches, versionOf)];
  const doubtful = groupedBy(
    matches.filter((entry) => !isVerified(entry)),
    ({ round }) => round.unverified,
  );
  const flags = flagsOf(entries);
  const kinds = FLAG_KINDS.map(
    (kind) => `${flags.filter(({ flag }) => flag.kind === kind).length} ${kind}`,
  );
  const errors = errorsOf(entries);
  const left = matches.filter(({ reason }) => reason === ABANDONED).length;
  const ended = matches.filter(isFinished).length;
  const cut = matches.length - ended - left;
  const parts =
    entries.length > 0 ? [struggles(entries), sideBySide(plan, entries), besideBot(entries)] : [];
  const mixed = versions.map(([version, own]) => `${version} with ${matchesText(own.length)}`);
  return {
    title: `${plan.title}: playtest round`,
    method: `Played by people${plan.variants.length > 1 ? ', each given one variant' : ''}. ${BOUNDS}`,
    conditions: [],
    findings: [
      `${matchesText(matches.length)} from ${counted(testers, 'tester')}: ${ended} finished, and ${left} quit or still open.${cut > 0 ? ` A change of rules cut ${cut} short.` : ''}`,
      ...(errors.length > 0
        ? [
            `Testers met ${counted(errors.length, 'error')}. The commonest: ${errors[0].message.slice(0, 200)}`,
          ]
        : []),
      ...(flags.length > 0 ? [`Flags: ${listed(kinds)}.`] : []),
      ...(versions.length > 1
        ? [`The figures mix versions of the rules: ${listed(mixed, 6)}.`]
        : []),
      ...[...doubtful]
        .slice(0, 5)
        .map(
          ([why = '', own]) =>
            `Not verified, and left out of results and lengths: ${matchesText(own.length)}. ${why}`,
        ),
      ...parts.flatMap(({ findings }) => findings),
    ],
    blocks: parts.flatMap(({ blocks }) => blocks),
  };
}

/** The flags, errors and written answers as tables, where there is no page to list them on. */
export function remarkBlocks(plan: Plan, all: readonly Tested[]): Block[] {
  const entries = newestFirst(all);
  const about = (entry: Tested) => [
    entry.tester ?? '',
    entry.round.variant ?? '',
    entry.level ?? '',
    versionOf(entry),
  ];
  const table = (title: string, head: string[], rows: string[][]): Block[] => {
    const note =
      rows.length > MOST_LISTED
        ? `${MOST_LISTED} of ${rows.length}. The sheet has them all.`
        : undefined;
    const shown = withLevelsIfAny(entries, [
      [...head, 'Tester', 'Variant', 'Level', 'Version'],
      ...rows.slice(0, MOST_LISTED),
    ]);
    return rows.length > 0 ? [{ kind: 'table', title, note, rows: shown }] : [];
  };
  return [
    ...table(
      'Errors',
      ['Error', 'In', 'Times', 'Move'],
      errorsOf(entries).map(({ message, error, count, entry }) => [
        message,
        error.source,
        `${count}`,
        `${error.move}`,
        ...about(entry),
      ]),
    ),
    ...table(
      'Flags',
      ['Note', 'Flag', 'Move'],
      flagsOf(entries).map(({ flag, entry }) => [
        flag.note,
        flag.kind,
        `${flag.move}`,
        ...about(entry),
      ]),
    ),
    ...writtenAnswers(plan, entries).flatMap(({ question, answers }) =>
      table(
        question,
        ['Answer'],
        answers.map(({ answer, entry }) => [answer, ...about(entry)]),
      ),
    ),
  ];
}
