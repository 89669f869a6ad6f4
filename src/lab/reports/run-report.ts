import { counted, figure, listed } from '../statistics/figures.ts';
import { scaleOf } from '../statistics/metrics.ts';
import type { Plan } from '../plan.ts';
import type { Block, Report } from './report.ts';
import { namesIn, type Metric, type Result } from '../result.ts';

export const HEAD_TO_HEAD =
  "The row's score against the column. A cell is pale while its bounds include 50%.";

export function methodOf(plan: Plan, games: string, complete: boolean): string {
  const bots = listed(plan.bots.map(({ name }) => name));
  const stopped = complete ? '' : ' Stopped early: these are the results so far.';
  return `Bot playtest: ${games} by ${bots}, seed ${plan.seed}. ± gives 95% bounds.${stopped}`;
}

/** A simulation's findings, then its charts and tables. */
export function runReport(title: string, plan: Plan, result: Result): Report {
  const { metrics } = result;
  const scores = (group: string) =>
    Object.entries(metrics).flatMap(([key, metric]) =>
      key.startsWith(`${group}.`) && key.endsWith('.score') ? [metric] : [],
    );
  const contest = (heading: string, points: Metric[], fewest: number): Block[] => {
    const reference = result.seats.length === 2 ? 0.5 : undefined;
    return points.length < fewest
      ? []
      : [{ kind: 'intervals', title: heading, scale: 'share', points, reference }];
  };
  const endings = namesIn(metrics, 'reasons').map((reason) => metrics[`reasons.${reason}`]);
  const histograms = Object.entries(result.histograms).flatMap(([key, bins]): Block[] =>
    bins.length > 0 ? [{ kind: 'histogram', title: metrics[key].label, bins }] : [],
  );
  return {
    title: `${title}: simulation`,
    method: methodOf(plan, counted(result.games, 'game'), result.complete),
    findings: result.findings,
    blocks: [
      ...matchupMap(result),
      ...contest('Score by seat', scores('seats'), 1),
      ...contest('Score by bot', scores('bots'), 2),
      ...contest('Score by side', scores('sides'), 2),
      ...contest('How games end', endings, 1).map((block) => ({ ...block, reference: undefined })),
      ...histograms,
      ...totalsTable(result),
      ...useTable(result),
    ],
  };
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

function useTable({ metrics }: Result): Block[] {
  const cell = (key: string) => (metrics[key] ? figure(metrics[key], scaleOf(key)) : '–');
  const rows = namesIn(metrics, 'used').map((key) => [
    metrics[`used.${key}`].label.replace(/: used$/, ''),
    ...['used', 'statistics', 'scoreIfUsed', 'scoreIfUnused'].map((group) =>
      cell(`${group}.${key}`),
    ),
  ]);
  const head = ['', 'Games used in', 'Times a game', 'Score if used', 'Score if not'];
  return rows.length > 0 ? [{ kind: 'table', title: 'Uses', rows: [head, ...rows] }] : [];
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
