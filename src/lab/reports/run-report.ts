import type { Game } from '../../engine/game.ts';
import { conditionsOf } from '../conditions.ts';
import { counted, figure } from '../statistics/figures.ts';
import { scaleOf } from '../statistics/metrics.ts';
import type { Plan } from '../plan.ts';
import { methodOf } from './method.ts';
import type { Block, Report } from './report.ts';
import { usesTable } from './uses-table.ts';
import { endingsIn, type Metric, type Result } from '../result.ts';

export const HEAD_TO_HEAD =
  "The row's score against the column. A cell is pale while its bounds include 50%.";

const MOST_ENDINGS = 12;

/** A simulation's findings, then its charts and tables. */
export function runReport(game: Game, plan: Plan, result: Result): Report {
  const { metrics, conditions = conditionsOf(game, plan) } = result;
  const scores = (group: string) =>
    Object.entries(metrics).flatMap(([key, metric]) =>
      key.startsWith(`${group}.`) && key.endsWith('.score') ? [metric] : [],
    );
  const reference = evenScore(scores('seats'));
  const contest = (heading: string, points: Metric[], fewest: number): Block[] =>
    points.length < fewest
      ? []
      : [{ kind: 'intervals', title: heading, scale: 'share', points, reference }];
  const histograms = Object.entries(result.histograms).flatMap(([key, bins]): Block[] =>
    bins.length > 0 ? [{ kind: 'histogram', title: metrics[key].label, bins }] : [],
  );
  return {
    title: `${game.title}: simulation`,
    method: methodOf(plan, conditions, counted(result.games, 'game'), result.complete),
    conditions: [conditions],
    findings: result.findings,
    blocks: [
      ...matchupMap(result),
      ...contest('Score by seat', scores('seats'), 1),
      ...contest('Score by bot', scores('bots'), 2),
      ...contest('Score by side', scores('sides'), 2),
      ...endingsChart(result),
      ...histograms,
      ...totalsTable(result),
      ...usesTable(result),
    ],
  };
}

/** An equal share of the win, where the seats' scores add up to one. */
export function evenScore(seats: readonly Metric[]): number | undefined {
  const total = seats.reduce((sum, { mean }) => sum + mean, 0);
  return seats.length > 1 && Math.abs(total - 1) < 1e-9 ? 1 / seats.length : undefined;
}

function endingsChart({ metrics }: Result): Block[] {
  const all = endingsIn(metrics);
  const points = all.slice(0, MOST_ENDINGS).map((reason) => metrics[`reasons.${reason}`]);
  const note = commonestOf(points.length, all.length);
  return all.length > 0
    ? [{ kind: 'intervals', title: 'How games end', note, scale: 'share', points }]
    : [];
}

export function commonestOf(shown: number, all: number): string | undefined {
  return all > shown ? `The commonest ${shown} of ${all.toLocaleString('en')}.` : undefined;
}

function matchupMap({ sides, metrics }: Result): Block[] {
  const cells = sides.flatMap(({ side: row }) =>
    sides.flatMap(({ side: column }) => {
      const metric = metrics[`matchups.${row}.${column}`];
      return metric ? [{ ...metric, row, column }] : [];
    }),
  );
  if (cells.length <= 2) return [];
  return [
    {
      kind: 'heatMap',
      title: 'Matchups',
      note: HEAD_TO_HEAD,
      reference: 0.5,
      scale: 'share',
      cells,
    },
  ];
}

function totalsTable({ metrics, histograms, games }: Result): Block[] {
  const wins = Object.keys(metrics).filter((key) => /^(seats|sides|bots)\..*\.wins$/.test(key));
  const lone = (key: string) => key === 'bots.0.wins' && !metrics['bots.1.wins'];
  const keys = [
    ...wins.filter((key) => !lone(key)),
    'draws',
    'branching',
    ...Object.keys(histograms),
  ];
  const rows = keys.flatMap((key) =>
    metrics[key] ? [[metrics[key].label, figure(metrics[key], scaleOf(key))]] : [],
  );
  return games > 0
    ? [{ kind: 'table', title: 'Rates and means', rows: [['', 'Mean'], ...rows] }]
    : [];
}
