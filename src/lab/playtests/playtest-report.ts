import type { Game } from '../../engine/game.ts';
import { conditionsOf } from '../conditions.ts';
import { groupedBy } from '../grouped-by.ts';
import { BOUNDS, rulesSentence } from '../reports/method.ts';
import type { Block, Report } from '../reports/report.ts';
import { commonestOf } from '../reports/run-report.ts';
import { counted, listed } from '../statistics/figures.ts';
import { scaleOf } from '../statistics/metrics.ts';
import { comparable, contrasts, type BotRun } from './contrasts.ts';
import { withLevelsIfAny } from './level-column.ts';
import { rowsOf, type Row } from './people.ts';
import { ABANDONED, MOMENT_KINDS, SUPERSEDED, type Playtest } from './playtest.ts';
import { NOT_RECORDED, RulesReader } from './playtest-rules.ts';

const MOMENT_TITLES = {
  fail: 'Failures',
  rewind: 'Rewinds',
  hint: 'Hints',
  quit: 'Quits',
  refused: 'Refused moves',
};
const MOST_ROWS = 40;

/** What people did in a game's playtests, beside a bot run if there is one under the same rules. */
export function playtestReport(game: Game, log: readonly Playtest[], run?: BotRun): Report {
  const own = log.filter((entry) => entry.game === game.id);
  const byPeople = own.filter(({ seats }) => seats.some(({ human }) => human));
  const playtests = byPeople.filter(({ reason }) => reason !== SUPERSEDED);
  const finished = playtests.filter(({ reason }) => reason !== ABANDONED);
  const reader = new RulesReader(game);
  const { games: compared, said = [] } = run ? comparable(game, reader, finished, run) : {};
  const bots = compared && run;
  const rows = rowsOf(game, compared ?? finished, bots?.result);
  const rules = [...groupedBy(compared ?? finished, (entry) => reader.of(entry) ?? NOT_RECORDED)];
  const mixed = rules.map(([text, entries]) => `${text} (${counted(entries.length, 'game')})`);
  const testers = new Set(playtests.flatMap((entry) => entry.tester ?? []));
  const opponents = new Set(
    playtests.flatMap(({ seats }) => seats.flatMap(({ tuning }) => tuning ?? [])),
  );
  const beside = bots
    ? `, beside ${counted(bots.result.games, 'bot game')} by ${listed(conditionsOf(game, bots.plan).bots)}`
    : '';
  const leftOut = (count: number, why: string) =>
    count > 0 ? [`Left out: ${counted(count, 'game')} ${why}.`] : [];
  return {
    title: `${game.title}: playtests`,
    method: [
      `${counted(playtests.length, 'game')} by people${testers.size > 1 ? `, from ${testers.size} testers` : ''}${beside}.`,
      ...(rules.length === 1 ? [rulesSentence(rules[0][0])] : []),
      ...(opponents.size > 0 ? [`Tuned bots at the table: ${listed([...opponents], 6)}.`] : []),
      BOUNDS,
    ].join(' '),
    conditions: [],
    findings: [
      `${counted(finished.length, 'game')} finished, and ${playtests.length - finished.length} abandoned or still open.`,
      ...leftOut(own.length - byPeople.length, 'with no person in any seat'),
      ...leftOut(byPeople.length - playtests.length, 'that a change of rules cut short'),
      ...(rules.length > 1
        ? [`The figures mix games under different rules: ${listed(mixed, 6)}.`]
        : []),
      ...said,
      ...(compared ? contrasts(rows, compared.length) : []),
    ],
    blocks: [
      ...chart(rows, 'Games in which each was used', 'used.'),
      ...chart(rows, 'How often people choose each side', 'chosen.'),
      ...chart(rows, 'Score by side', 'sides.'),
      ...chart(rows, 'Score by seat', 'seats.'),
      ...chart(rows, 'How games end', 'reasons.'),
      ...chart(rows, 'Length', 'length'),
      ...chart(rows, "The game's statistics", 'statistics.'),
      ...momentBlocks(playtests),
    ],
  };
}

function chart(rows: readonly Row[], title: string, group: string): Block[] {
  const all = rows.filter(({ key }) => key.startsWith(group));
  const often = ({ people }: Row) => (group === 'sides.' ? people.count : people.mean);
  const isOpenEnded = all.length > MOST_ROWS && ['sides.', 'reasons.'].includes(group);
  const shown = isOpenEnded ? all.sort((a, b) => often(b) - often(a)).slice(0, MOST_ROWS) : all;
  const points = shown.flatMap(({ label, people, bots }) =>
    bots
      ? [
          { ...people, label: `${label}: people` },
          { ...bots, label: `${label}: bots`, beside: true },
        ]
      : [{ ...people, label }],
  );
  const note = commonestOf(shown.length, all.length);
  return points.length > 0
    ? [{ kind: 'intervals', title, note, scale: scaleOf(group), points }]
    : [];
}

/** Where people fail, rewind, take hints and quit: by level, and by move. */
function momentBlocks(playtests: readonly Playtest[]): Block[] {
  const movesOf = (entries: readonly Playtest[], kind: string) =>
    entries.flatMap(({ moments }) =>
      moments.filter((moment) => moment.kind === kind).map(({ move }) => move),
    );
  // Only a round records refusals, so elsewhere a column of zeros would mislead.
  const hasRefusals = playtests.some(
    ({ round, moments }) => round ?? moments.some(({ kind }) => kind === 'refused'),
  );
  const kinds = MOMENT_KINDS.filter((kind) => kind !== 'refused' || hasRefusals);
  const rows = [...groupedBy(playtests, ({ level }) => level)].map(([level, entries]) => {
    return [
      level ?? 'No level',
      `${entries.length}`,
      ...kinds.map((kind) => `${movesOf(entries, kind).length}`),
    ];
  });
  const histograms = kinds.flatMap((kind): Block[] => {
    const counts = new Map<number, number>();
    for (const move of movesOf(playtests, kind)) counts.set(move, (counts.get(move) ?? 0) + 1);
    const bins = [...counts].sort(([a], [b]) => a - b);
    return bins.length > 0
      ? [{ kind: 'histogram', title: `${MOMENT_TITLES[kind]}, by move number`, bins }]
      : [];
  });
  if (histograms.length === 0) return [];
  const head = ['Level', 'Games', ...kinds.map((kind) => MOMENT_TITLES[kind])];
  const table = withLevelsIfAny(playtests, [head, ...rows]);
  return [{ kind: 'table', title: 'Where people struggle', rows: table }, ...histograms];
}
