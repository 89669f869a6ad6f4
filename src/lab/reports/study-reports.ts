// The reports of the jobs that are made of several simulations.
import type { Comparison } from '../studies/compare.ts';
import { counted, figure, settingsText, valueText } from '../statistics/figures.ts';
import type { Ladder } from '../studies/ladder.ts';
import { scaleOf } from '../statistics/metrics.ts';
import { bounds, differenceBounds, excludes, zForClaims } from '../statistics/moments.ts';
import type { Plan } from '../plan.ts';
import type { Block, Report } from './report.ts';
import { metricIn, namesIn, resolveMetric } from '../result.ts';
import { HEAD_TO_HEAD, methodOf } from './run-report.ts';
import type { Sweep } from '../studies/sweep.ts';
import { withVerdict } from '../trust/trust.ts';
import type { Tuning } from '../studies/tune.ts';

/** The first score, the endings and the length. */
export function usualMetrics(plan: Plan, { cells }: Sweep): string[] {
  const endings = new Set(cells.flatMap(({ result }) => namesIn(result.metrics, 'reasons')));
  return [
    plan.bots.length > 1 ? 'bots.0.score' : 'seats.0.score',
    ...[...endings].map((reason) => `reasons.${reason}`),
    'length',
  ];
}

/** Plots the named metrics, or else the usual ones. */
export function sweepReport(
  title: string,
  plan: Plan,
  sweep: Sweep,
  names: readonly string[] = [],
): Report {
  const { keys, cells } = sweep;
  const results = cells.map(({ result }) => result);
  const chosen =
    names.length > 0 && cells.length > 0
      ? names.map((name) => resolveMetric(name, results))
      : usualMetrics(plan, sweep);
  const plots = chosen.flatMap((key) => {
    const points = cells.flatMap(({ options, result }) => {
      const metric = metricIn(result, key);
      return metric ? [{ ...metric, options }] : [];
    });
    const isContest = results[0]?.seats.length === 2 && /\.score$|^matchups\./.test(key);
    const plot = { scale: scaleOf(key), reference: isContest ? 0.5 : undefined, points };
    return points.length > 0 ? [{ ...plot, label: points[0].label }] : [];
  });
  const z = zForClaims((plots.length * cells.length * (cells.length - 1)) / 2);
  const findings = plots.map(({ scale, label, points }) => {
    const [least, ...rest] = points.toSorted((a, b) => a.mean - b.mean);
    const most = rest.at(-1) ?? least;
    if (least.count < 3 || !excludes(differenceBounds(least, most, scale, z), 0))
      return `${label}: no difference beyond noise.`;
    const [from, to] = points
      .filter((point) => point === least || point === most)
      .map((point) => `${figure(point, scale)} at ${settingsText(point.options)}`);
    return `${label}: from ${from} to ${to}.`;
  });
  const blocks = plots.map(({ scale, reference, label, points }): Block => {
    const at = (point: (typeof points)[number], axis: number) =>
      valueText(point.options[keys[axis]]);
    if (keys.length === 1) {
      return {
        kind: 'lines',
        title: label,
        scale,
        reference,
        axis: keys[0],
        points: points.map((point) => ({ ...point, label: at(point, 0), series: label })),
      };
    }
    const grid = points.map((point) => ({ ...point, row: at(point, 0), column: at(point, 1) }));
    return {
      kind: 'heatMap',
      title: label,
      note: `Rows are ${keys[0]}, and columns ${keys[1]}.`,
      scale,
      reference,
      cells: grid,
    };
  });
  const method = methodOf(plan, `${counted(plan.games, 'game')} a cell`, sweep.complete);
  return {
    title: `${title}: sweep of ${keys.join(' and ')}`,
    method,
    findings: withVerdict(findings, sweep.trust),
    blocks,
  };
}

export function tuneReport(title: string, plan: Plan, tuning: Tuning): Report {
  const scale = scaleOf(tuning.target.metric);
  const goal =
    scale === 'share'
      ? `${Number((tuning.target.value * 100).toFixed(2))}%`
      : `${tuning.target.value}`;
  const reading = figure({ ...tuning, mean: tuning.value }, scale);
  const findings = [
    `The best setting found is ${settingsText(tuning.options)}.`,
    tuning.confirmed
      ? `${tuning.label} is ${reading} there, in ${counted(tuning.games, 'game')} on fresh seeds.`
      : `${tuning.label} was ${reading} there during the search, which flatters it. It was not confirmed.`,
    tuning.met
      ? `The target of ${goal} is within those bounds.`
      : `The target of ${goal} is missed.`,
  ];
  const points = tuning.candidates.slice(0, 20).map(({ options, value, low, high, games }) => ({
    label: `${settingsText(options)} (${counted(games, 'game')})`,
    mean: value,
    low,
    high,
  }));
  return {
    title: `${title}: tuning`,
    method: methodOf(plan, `a budget of ${counted(plan.games, 'game')}`, tuning.complete),
    findings: withVerdict(findings, tuning.trust),
    blocks: [
      {
        kind: 'intervals',
        title: 'Candidates, nearest first',
        scale,
        points,
        reference: tuning.target.value,
      },
    ],
  };
}

export function ladderReport(
  title: string,
  plan: Plan,
  { bots, pairings, complete, trust }: Ladder,
): Report {
  const points = bots
    .map(({ bot, elo, low, high }) => ({ label: bot, mean: elo, low, high }))
    .sort((a, b) => b.mean - a.mean);
  const meetings = pairings.flatMap(({ bots: [row, column], games, score, low, high }) => [
    { row, column, games, mean: score, low, high },
    { row: column, column: row, games, mean: 1 - score, low: 1 - high, high: 1 - low },
  ]);
  const rank = (bot: string) => points.findIndex(({ label }) => label === bot);
  const cells = meetings.toSorted((a, b) => rank(a.row) - rank(b.row));
  const z = zForClaims(pairings.length);
  const findings = points.slice(1).flatMap(({ label: lower }, index) => {
    const upper = points[index].label;
    const meeting = cells.find(({ row, column }) => row === upper && column === lower);
    if (!meeting) return [];
    const { mean, games } = meeting;
    const clear =
      bounds({ count: games, mean, deviation: Math.sqrt(mean * (1 - mean)) }, 'share', z).low > 0.5;
    const score = figure(meeting, 'share');
    return clear
      ? `${upper} beats ${lower} ${score}.`
      : `${upper} is not shown to be above ${lower}: it scores ${score}.`;
  });
  return {
    title: `${title}: ladder`,
    method: methodOf(plan, `${counted(plan.games, 'game')} a pair`, complete),
    findings: withVerdict(findings, trust),
    blocks: [
      {
        kind: 'intervals',
        title: 'Elo rating',
        note: 'The mean rating is 1500.',
        scale: 'amount',
        points,
      },
      {
        kind: 'heatMap',
        title: 'Head to head',
        note: HEAD_TO_HEAD,
        reference: 0.5,
        scale: 'share',
        cells,
      },
    ],
  };
}

export function compareReport(title: string, comparison: Comparison): Report {
  const { changes, findings, games, replayed, paired, differences } = comparison;
  const rows = differences.map(({ metric, before, after, change, significant }) => [
    after.label,
    figure(before, scaleOf(metric)),
    figure(after, scaleOf(metric)),
    (change.mean > 0 ? '+' : '') + figure(change, scaleOf(metric)).replace('%', ''),
    significant ? 'yes' : 'no',
  ]);
  const method = [
    changes.length > 0
      ? `What changed: ${changes.join('; ')}.`
      : 'The two runs have the same settings.',
    `${counted(games[0], 'game')} and ${counted(games[1], 'game')} on the same seeds${paired ? ', compared in pairs' : ''}.`,
    ...(replayed ? ['The second run was played again on the seeds of the first.'] : []),
  ].join(' ');
  const head = ['', 'First', 'Second', 'Change', 'More than noise'];
  return {
    title: `${title}: comparison`,
    method,
    findings,
    blocks: [{ kind: 'table', title: 'Side by side', rows: [head, ...rows] }],
  };
}
