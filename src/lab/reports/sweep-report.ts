import type { Game } from '../../engine/game.ts';
import { conditionsOf } from '../conditions.ts';
import type { Plan } from '../plan.ts';
import { endingsIn, metricIn, resolveMetric, type Result } from '../result.ts';
import { pairedGap, separateGap } from '../statistics/evidence.ts';
import { counted, figure, settingsText, valueText } from '../statistics/figures.ts';
import { scaleOf } from '../statistics/metrics.ts';
import { gapTest, judge, marginText, RISKS, told, toSettle } from '../statistics/verdict.ts';
import { extremesOf, inGames, worstCorrelation } from '../studies/pairs.ts';
import type { Sweep } from '../studies/sweep.ts';
import { withVerdict } from '../trust/trust.ts';
import { methodOf } from './method.ts';
import type { Block, Report } from './report.ts';
import { evenScore } from './run-report.ts';

const MOST_ENDINGS = 6;

/** The first score, the commonest endings and the length. */
export function usualMetrics(plan: Plan, { cells }: Sweep): string[] {
  const counts = new Map<string, number>();
  for (const { result } of cells) {
    for (const reason of endingsIn(result.metrics))
      counts.set(reason, (counts.get(reason) ?? 0) + result.reasons[reason]);
  }
  const endings = [...counts].sort(([, a], [, b]) => b - a).slice(0, MOST_ENDINGS);
  return [
    plan.bots.length > 1 ? 'bots.0.score' : 'seats.0.score',
    ...endings.map(([reason]) => `reasons.${reason}`).sort(),
    'length',
  ];
}

/** Plots the named metrics, or else the usual ones. */
export function sweepReport(
  game: Game,
  plan: Plan,
  sweep: Sweep,
  names: readonly string[] = [],
): Report {
  const { keys, cells, cautions = [], idle = [] } = sweep;
  const { conditions = conditionsOf(game, plan, keys) } = sweep;
  const results = cells.map(({ result }) => result);
  const chosen =
    names.length > 0 && cells.length > 0
      ? names.map((name) => resolveMetric(name, results))
      : usualMetrics(plan, sweep);
  const evens = new Set(results.map(evenIn));
  const plots = chosen.flatMap((key) => {
    const points = cells.flatMap(({ options, result }) => {
      const metric = metricIn(result, key);
      return metric ? [{ ...metric, options }] : [];
    });
    const isContest = evens.size === 1 && /\.score$|^matchups\./.test(key);
    const reference = isContest ? evenIn(results[0]) : undefined;
    const plot = { key, scale: scaleOf(key), reference, points };
    return points.length > 0 ? [{ ...plot, label: points[0].label }] : [];
  });
  // The two cells are picked afterwards, so every pair takes a part of the risk.
  const risk = RISKS.main / plots.length / ((cells.length * (cells.length - 1)) / 2);
  const findings =
    idle.length < keys.length ? plots.flatMap(({ key }) => trend(sweep, key, risk)) : [];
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
  return {
    title: `${game.title}: sweep of ${keys.join(' and ')}`,
    method: methodOf(plan, conditions, `${counted(plan.games, 'game')} a cell`, sweep.complete),
    conditions: [conditions],
    findings: withVerdict([...cautions, ...findings], sweep.trust),
    blocks,
  };
}

const evenIn = ({ seats, metrics }: Result) =>
  evenScore(seats.flatMap((_, seat) => metrics[`seats.${seat}.score`] ?? []));

/** Whether the metric's lowest and highest cells differ. */
function trend({ cells, gaps, idle = [] }: Sweep, key: string, risk: number): string[] {
  const places = extremesOf(
    cells.map(({ result }) => result),
    key,
  );
  const [least, most] = places.flatMap((place) => {
    const { result, options } = cells[place];
    const metric = inGames(result, key);
    return metric ? [{ ...metric, place, options, games: result.games }] : [];
  });
  if (!least) return [];
  const scale = scaleOf(key);
  const at = ({ options }: typeof least) =>
    settingsText(
      Object.fromEntries(Object.entries(options).filter(([name]) => !idle.includes(name))),
    );
  if (!most)
    return [
      `${least.label}: ${figure(least, scale)} at ${at(least)}, with no other cell to compare.`,
    ];
  const pair = gaps?.[key];
  const gap = pair
    ? pairedGap(pair, scale)
    : separateGap(least, most, scale, worstCorrelation(least.games, most.games));
  const verdict = judge(gap, gapTest(least, most, scale, risk));
  const widest = `The widest gap is ${told(verdict)}, from ${at(least)} to ${at(most)}.`;
  switch (verdict.kind) {
    case 'differs': {
      const [from, to] = [least, most]
        .sort((a, b) => a.place - b.place)
        .map((cell) => `${figure(cell, scale)} at ${at(cell)}`);
      return [`${least.label}: from ${from} to ${to}, a gap of ${told(verdict)}.`];
    }
    case 'even':
      return gap.mean === 0
        ? [`${least.label}: ${figure(least, scale)} in every cell.`]
        : [`${least.label}: the same in every cell to within ${marginText(verdict)}. ${widest}`];
    case 'open':
      return [
        `${least.label}: too few games to tell whether it changes. ${widest} ${toSettle([verdict], least.games, ' a cell')}`,
      ];
  }
}
