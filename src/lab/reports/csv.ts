import { writeSheet, type Cell } from '../../engine/sheet.ts';
import type { Game } from '../../engine/game.ts';
import { conditionsOf, type Conditions } from '../conditions.ts';
import { blockRows } from './block-rows.ts';
import { valueText } from '../statistics/figures.ts';
import { Metrics } from '../statistics/metrics.ts';
import { seedOfGame, type Plan } from '../plan.ts';
import type { GameRecord } from '../play-games.ts';
import type { Block, Report } from './report.ts';
import { metricIn } from '../result.ts';
import type { Sweep } from '../studies/sweep.ts';

/** Every sheet ends in these, so that a row says what it was played under wherever it is pasted. */
const CONDITIONS = ['rules', 'bots'];
const cellsOf = ({ rules, bots }: Conditions) => [rules, bots.join('; ')];

/** One row a game. The heading and the rows come apart, so that a long run can be streamed. */
export function gamesCsv(game: Game, plan: Plan) {
  const metrics = new Metrics(game, plan);
  const statistics = Object.keys(metrics.definitions);
  const conditions = cellsOf(conditionsOf(game, plan));
  const hasSides = metrics.lineUps[0].length > 0;
  const perSeat = ['bot', ...(hasSides ? ['side'] : []), 'score', ...statistics];
  const seatColumns = metrics.scored.flatMap((seat) =>
    perSeat.map((name) => `seat${seat}.${name}`),
  );
  const row = (record: GameRecord): Cell[] => {
    const players = metrics.playersIn(record.index);
    const sides = metrics.sidesIn(record.index);
    const seats = metrics.scored.flatMap((seat) => [
      players[seat],
      ...(hasSides ? [sides[seat]] : []),
      record.scores[seat],
      ...statistics.map((key) => record.statistics[seat][key]),
    ]);
    const branching = Number(record.branching.toFixed(2));
    return [
      record.index,
      seedOfGame(plan.seed, record.index),
      record.reason,
      record.length,
      branching,
      ...seats,
      ...conditions,
    ];
  };
  return {
    heading: writeSheet([
      ['game', 'seed', 'reason', 'length', 'branching', ...seatColumns, ...CONDITIONS],
    ]),
    rows: (records: readonly GameRecord[]) => writeSheet(records.map(row)),
  };
}

/** One row for each cell and metric. */
export function sweepCsv(game: Game, plan: Plan, { keys, cells }: Sweep): string {
  const shared = conditionsOf(game, plan, keys);
  const names = [...new Set(cells.flatMap(({ result }) => Object.keys(result.metrics)))];
  const rows = cells.flatMap(({ options, result }) =>
    names.flatMap((name) => {
      const metric = metricIn(result, name);
      const varied = keys
        .map((key) => options[key])
        .map((value) => (typeof value === 'number' ? value : valueText(value)));
      if (!metric) return [];
      const { count, mean, low, high } = metric;
      return [[...varied, name, count, mean, low, high, ...cellsOf(result.conditions ?? shared)]];
    }),
  );
  return writeSheet([[...keys, 'metric', 'count', 'mean', 'low', 'high', ...CONDITIONS], ...rows]);
}

/** A report's first block: its points as numbers, or its table as it is. */
export function reportCsv({ blocks, conditions }: Report): string {
  const [head, ...rows] = figuresOf(blocks.at(0));
  const prefixes = conditions.length > 1 ? ['first.', 'second.'] : conditions.map(() => '');
  const columns = prefixes.flatMap((prefix) => CONDITIONS.map((name) => prefix + name));
  const cells = conditions.flatMap(cellsOf);
  return writeSheet([[...head, ...columns], ...rows.map((row) => [...row, ...cells])]);
}

function figuresOf(block: Block | undefined): readonly (readonly Cell[])[] {
  if (block && block.kind !== 'intervals') return blockRows(block);
  const rows = block?.points.map(({ label, mean, low, high }) => [label, mean, low, high]) ?? [];
  return [['name', 'mean', 'low', 'high'], ...rows];
}
