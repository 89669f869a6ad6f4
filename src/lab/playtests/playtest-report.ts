import type { Game } from '../../engine/game.ts';
import { counted, figure } from '../statistics/figures.ts';
import { observeStatistics, scaleOf } from '../statistics/metrics.ts';
import {
  differenceBounds,
  excludes,
  Moments,
  zForClaims,
  type Estimate,
} from '../statistics/moments.ts';
import { ABANDONED, MOMENT_KINDS, type Playtest } from './playtest.ts';
import { sheetOutline } from './playtest-sheet.ts';
import type { Block, Report } from '../reports/report.ts';
import { metricIn, type Result } from '../result.ts';

const MOMENT_TITLES = { fail: 'Failures', rewind: 'Rewinds', hint: 'Hints', quit: 'Quits' };
/** Fewer games than this say nothing about people in general. */
const FEWEST = 5;

/** One metric for people, and for bots if they have it too. */
interface Row {
  readonly key: string;
  readonly label: string;
  readonly people: Estimate;
  readonly bots?: Estimate;
}

/** What people did in a game's playtests, beside a bot run if there is one. */
export function playtestReport(game: Game, log: readonly Playtest[], bots?: Result): Report {
  const playtests = log.filter((entry) => entry.game === game.id);
  const finished = playtests.filter((entry) => entry.reason !== ABANDONED);
  const rows = rowsOf(game, finished, bots);
  const z = zForClaims(rows.filter((row) => row.bots).length);
  const contrasts = rows.flatMap(({ key, label, people, bots: theirs }) => {
    const scale = scaleOf(key);
    if (
      !theirs ||
      people.count < FEWEST ||
      !excludes(differenceBounds(theirs, people, scale, z), 0)
    )
      return [];
    const figures = `${figure(people, scale)} for people, and ${figure(theirs, scale)} for bots`;
    if (!key.startsWith('used.')) return `${label}: ${figures}.`;
    return `People ${people.mean > theirs.mean ? 'favour' : 'avoid'} ${label}: it is used in ${figures}.`;
  });
  const chart = (title: string, group: string): Block[] => {
    const points = rows
      .filter(({ key }) => key.startsWith(group))
      .flatMap(({ label, people, bots: theirs }) =>
        theirs
          ? [
              { ...people, label: `${label}: people` },
              { ...theirs, label: `${label}: bots`, beside: true },
            ]
          : [{ ...people, label }],
      );
    return points.length > 0 ? [{ kind: 'intervals', title, scale: scaleOf(group), points }] : [];
  };
  const testers = new Set(playtests.flatMap((entry) => entry.tester ?? []));
  const beside = bots ? `, beside ${counted(bots.games, 'bot game')}` : '';
  return {
    title: `${game.title}: playtests`,
    method: `${counted(playtests.length, 'game')} by people${testers.size > 1 ? `, from ${testers.size} testers` : ''}${beside}. ± gives 95% bounds.`,
    findings: [
      `${counted(finished.length, 'game')} finished, and ${playtests.length - finished.length} abandoned or still open.`,
      ...contrasts,
      ...(bots && contrasts.length === 0
        ? ['People and bots differ by no more than noise so far.']
        : []),
    ],
    blocks: [
      ...chart('Games in which each was used', 'used.'),
      ...chart('How often people choose each side', 'chosen.'),
      ...chart('Score by side', 'sides.'),
      ...chart('Score by seat', 'seats.'),
      ...chart('How games end', 'reasons.'),
      ...chart('Length', 'length'),
      ...chart("The game's statistics", 'statistics.'),
      ...momentBlocks(playtests),
    ],
  };
}

function rowsOf(game: Game, finished: readonly Playtest[], bots: Result | undefined): Row[] {
  const { definitions, sides } = sheetOutline(game);
  const measured = new Map<string, { label: string; moments: Moments }>();
  const observe = (key: string, label: string, value: number) => {
    const entry = measured.get(key) ?? { label, moments: new Moments() };
    measured.set(key, entry);
    entry.moments.add(value);
  };
  const reasons = new Set([
    ...finished.flatMap((entry) => entry.reason ?? []),
    ...Object.keys(bots?.reasons ?? {}),
  ]);
  for (const { reason, length, seats } of finished) {
    for (const other of reason ? reasons : [])
      observe(`reasons.${other}`, `Ends by ${other}`, Number(other === reason));
    if (length !== undefined) observe('length', 'Moves', length);
    for (const [seat, { human, side, score, statistics }] of seats.entries()) {
      if (!human) continue;
      if (score !== undefined) observe(`seats.${seat}.score`, `Seat ${seat} score`, score);
      if (score !== undefined && side) observe(`sides.${side}.score`, `${side} score`, score);
      for (const other of side ? sides : [])
        observe(`chosen.${other}`, other, Number(other === side));
      observeStatistics(definitions, statistics, undefined, (key, value) => {
        const name = key.slice(key.indexOf('.') + 1);
        const shown = key.startsWith('used.') || definitions[name]?.kind !== 'use';
        if (shown) observe(key, definitions[name]?.label ?? name, value);
      });
    }
  }
  return [...measured]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([key, { label, moments }]) => ({
      key,
      label,
      people: moments.estimate(scaleOf(key)),
      bots: bots && metricIn(bots, key),
    }));
}

/** Where people fail, rewind, take hints and quit: by level, and by move. */
function momentBlocks(playtests: readonly Playtest[]): Block[] {
  const movesOf = (entries: readonly Playtest[], kind: string) =>
    entries.flatMap(({ moments }) =>
      moments.filter((moment) => moment.kind === kind).map(({ move }) => move),
    );
  const rows = [...new Set(playtests.map(({ level }) => level))].map((level) => {
    const entries = playtests.filter((entry) => entry.level === level);
    return [
      level ?? 'No level',
      `${entries.length}`,
      ...MOMENT_KINDS.map((kind) => `${movesOf(entries, kind).length}`),
    ];
  });
  const histograms = MOMENT_KINDS.flatMap((kind): Block[] => {
    const counts = new Map<number, number>();
    for (const move of movesOf(playtests, kind)) counts.set(move, (counts.get(move) ?? 0) + 1);
    const bins = [...counts].sort(([a], [b]) => a - b);
    return bins.length > 0
      ? [{ kind: 'histogram', title: `${MOMENT_TITLES[kind]}, by move number`, bins }]
      : [];
  });
  if (histograms.length === 0) return [];
  const head = ['Level', 'Games', ...MOMENT_KINDS.map((kind) => MOMENT_TITLES[kind])];
  return [{ kind: 'table', title: 'Where people struggle', rows: [head, ...rows] }, ...histograms];
}
