import { figure } from '../statistics/figures.ts';
import { marksOf, type Block } from './report.ts';

const unique = (names: readonly string[]) => [...new Set(names)];

/** Any block as a table, headings first: for the terminal, and for readers who can't see a chart. */
export function blockRows(block: Block): readonly (readonly string[])[] {
  switch (block.kind) {
    case 'table':
      return block.rows;
    case 'intervals':
      return [
        ['', 'Mean'],
        ...block.points.map((point) => [point.label, figure(point, block.scale, marksOf(block))]),
      ];
    case 'histogram':
      return [['Value', 'Count'], ...block.bins.map(([value, count]) => [`${value}`, `${count}`])];
    case 'lines': {
      const cells = block.points.map((point) => ({
        ...point,
        row: point.label,
        column: point.series,
      }));
      const [[, ...series], ...rows] = blockRows({ ...block, kind: 'heatMap', cells });
      return [[block.axis, ...series], ...rows];
    }
    case 'heatMap': {
      const { rows, columns } = heatMapAxes(block.cells, block.columns);
      const at = (row: string, column: string) => {
        const cell = block.cells.find((one) => one.row === row && one.column === column);
        return cell ? figure(cell, block.scale, marksOf(block)) : '–';
      };
      return [
        ['', ...columns],
        ...rows.map((row) => [row, ...columns.map((column) => at(row, column))]),
      ];
    }
  }
}

/** Where rows and columns are the same things, as in matchups, they come in the same order. */
export function heatMapAxes(
  cells: readonly { row: string; column: string }[],
  order?: readonly string[],
) {
  const rows = unique(cells.map(({ row }) => row));
  const columns = order ?? unique(cells.map(({ column }) => column));
  const same = rows.length === columns.length && rows.every((row) => columns.includes(row));
  return { rows, columns: same ? rows : columns };
}
