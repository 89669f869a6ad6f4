import * as Plot from '@observablehq/plot';
import { heatMapAxes } from './block-rows.ts';
import { excludes, type Interval } from '../statistics/bounds.ts';
import { figure } from '../statistics/figures.ts';
import type { Scale } from '../statistics/moments.ts';
import { marksOf, type Chart } from './report.ts';

/** A page may set these two. Everything else follows its text colour. */
const ACCENT = 'var(--chart-accent, #2f6fb5)';
const SECOND = 'var(--chart-second, #b5651d)';
const FONT_SIZE = 12;
const STYLE = {
  display: 'block',
  maxWidth: '100%',
  height: 'auto',
  overflow: 'visible',
  fontSize: `${FONT_SIZE}px`,
  fontFamily: 'inherit',
};
const CHARACTER_WIDTH = 7;
const MAX_BARS = 40;

const tickFormat = (scale: Scale) =>
  scale === 'share' ? (value: number) => `${Number((value * 100).toFixed(1))}%` : undefined;

/** `90% (60–98)`, as a phone has little room beside a chart. */
const shortFigure = (point: Interval, scale: Scale, chart: { reference?: number }) =>
  figure(point, scale, marksOf(chart)).replace(/% to (.*)%/, '–$1');

const roomFor = (labels: readonly string[]) =>
  16 + CHARACTER_WIDTH * Math.max(0, ...labels.map((label) => label.length));

/** Draws a chart as SVG, in a browser's document or a stand-in for one. */
export function drawChart(chart: Chart, document: Document, width = 520): Element {
  const svg = Plot.plot({ document, width, style: STYLE, ...design(chart, width) });
  // A strict content security policy refuses Plot's style sheet, so `STYLE` does its work.
  svg.querySelector('style')?.remove();
  // Plot labels each group of marks, which is noise to a screen reader beside the figures' table.
  for (const group of svg.querySelectorAll('[aria-label]')) group.removeAttribute('aria-label');
  svg.setAttribute('role', 'img');
  svg.setAttribute('aria-label', `Chart: ${chart.title}`);
  return svg;
}

function design(chart: Chart, width: number): Plot.PlotOptions {
  switch (chart.kind) {
    case 'intervals':
      return intervals(chart, width);
    case 'lines':
      return lines(chart);
    case 'heatMap':
      return heatMap(chart, width);
    case 'histogram':
      return {
        height: 180,
        marginLeft: 48,
        x: {
          label: null,
          ticks: 6,
          tickFormat: (value: number) =>
            Number.isInteger(value) || !isWhole(chart.bins) ? `${value}` : '',
        },
        y: { grid: true, label: null, ticks: 4 },
        marks: [
          Plot.rectY(barsOf(chart.bins), {
            x1: 'from',
            x2: 'to',
            y: 'count',
            fill: ACCENT,
            insetLeft: 1,
          }),
          Plot.ruleY([0]),
        ],
      };
  }
}

function intervals(chart: Chart & { kind: 'intervals' }, width: number): Plot.PlotOptions {
  const { scale } = chart;
  const labels = chart.points.map(({ label }) => label);
  const text = (point: Interval) => shortFigure(point, scale, chart);
  const marginLeft = Math.min(roomFor(labels), width * 0.42);
  const wraps = marginLeft < roomFor(labels);
  const [row, pairedRow] = wraps ? [42, 30] : [30, 17];
  let depth = -row / 2;
  const points = chart.points.map((point) => {
    depth += point.beside ? pairedRow : row;
    return { ...point, y: depth, colour: point.beside ? SECOND : ACCENT };
  });
  const colour = { value: 'colour', scale: null };
  const lineWidth = (marginLeft - 10) / FONT_SIZE;
  return {
    height: 36 + depth + row / 2,
    marginTop: 6,
    marginBottom: 30,
    marginLeft,
    marginRight: roomFor(points.map(text)),
    x: {
      grid: true,
      label: null,
      ticks: width < 420 ? 2 : 4,
      nice: true,
      tickFormat: tickFormat(scale),
    },
    y: { axis: null, domain: [depth + row / 2, 0] },
    marks: [
      Plot.ruleX(marksOf(chart), { strokeDasharray: '4 3' }),
      Plot.ruleY(points, { y: 'y', x1: 'low', x2: 'high', stroke: colour, strokeWidth: 3 }),
      Plot.dot(
        points.filter(({ beside }) => !beside),
        { y: 'y', x: 'mean', r: 5, fill: ACCENT },
      ),
      Plot.dot(
        points.filter(({ beside }) => beside),
        { y: 'y', x: 'mean', r: 5, stroke: SECOND },
      ),
      Plot.text(points, {
        y: 'y',
        text: 'label',
        frameAnchor: 'left',
        textAnchor: 'end',
        dx: -10,
        lineWidth,
      }),
      Plot.text(points, { y: 'y', text, frameAnchor: 'right', textAnchor: 'start', dx: 12 }),
    ],
  };
}

function lines(chart: Chart & { kind: 'lines' }): Plot.PlotOptions {
  const { scale, axis } = chart;
  const numeric = chart.points.every(({ label }) => label !== '' && Number.isFinite(Number(label)));
  const points = chart.points.map((point) => ({
    ...point,
    x: numeric ? Number(point.label) : point.label,
  }));
  const ticks = [...new Set(points.map(({ x }) => x))];
  const bar = { x: 'x', y1: 'low', y2: 'high', stroke: ACCENT, strokeWidth: 3, strokeOpacity: 0.5 };
  return {
    height: 240,
    marginLeft: 48,
    marginBottom: 40,
    x: numeric
      ? { label: axis, inset: 12, ticks: ticks.length > 12 ? 8 : ticks, tickFormat: String }
      : { label: axis, type: 'point', domain: ticks },
    y: { grid: true, label: null, nice: true, ticks: 5, tickFormat: tickFormat(scale) },
    marks: [
      Plot.ruleY(marksOf(chart), { strokeDasharray: '4 3' }),
      Plot.ruleX(points, bar),
      Plot.line(numeric ? points : [], {
        x: 'x',
        y: 'mean',
        z: 'series',
        sort: 'x',
        stroke: ACCENT,
      }),
      Plot.dot(points, { x: 'x', y: 'mean', r: 4, fill: ACCENT }),
    ],
  };
}

function heatMap(chart: Chart & { kind: 'heatMap' }, width: number): Plot.PlotOptions {
  const { cells, scale, reference } = chart;
  const { rows, columns } = heatMapAxes(cells, chart.columns);
  const even = reference ?? 0;
  const reach = Math.max(0.2, ...cells.map(({ mean }) => Math.abs(mean - even)));
  // Both ramps stay pale, so that dark text can be read on every cell.
  const color: Plot.ScaleOptions =
    reference === undefined
      ? { type: 'linear', range: ['#f4f1ea', '#7db2e8'] }
      : {
          type: 'linear',
          domain: [even - reach, even, even + reach],
          range: ['#f0a15e', '#f4f1ea', '#7db2e8'],
        };
  // A strong colour is a claim, so a cell that may be even gets only a tint.
  const fill = (cell: Interval) =>
    reference === undefined || excludes(cell, even) ? cell.mean : even + (cell.mean - even) / 5;
  const text = (cell: Interval) => shortFigure(cell, scale, chart).replace(' ', '\n');
  const marginLeft = Math.min(roomFor(rows), width / 3);
  const columnWidth = (width - marginLeft) / columns.length;
  const marginTop = roomFor(columns) - 16 > columnWidth ? 44 : 24;
  const axis = { label: null, tickSize: 0 };
  return {
    height: marginTop + 4 + 46 * rows.length,
    marginTop,
    marginBottom: 4,
    marginLeft,
    marginRight: 0,
    padding: 0.05,
    color,
    x: { domain: columns, type: 'band' },
    y: { domain: rows, type: 'band' },
    marks: [
      Plot.axisX({ ...axis, anchor: 'top', lineWidth: columnWidth / FONT_SIZE }),
      Plot.axisY({ ...axis, lineWidth: (marginLeft - 8) / FONT_SIZE }),
      Plot.cell(cells, { x: 'column', y: 'row', fill, rx: 4 }),
      Plot.text(cells, { x: 'column', y: 'row', text, fill: '#1b1b22', lineHeight: 1.2 }),
    ],
  };
}

type Bins = readonly (readonly [number, number])[];

const isWhole = (bins: Bins) => bins.every(([value]) => Number.isInteger(value));

/** Merges values into bars of one width. Whole numbers get whole widths, so no bar holds more of them. */
function barsOf(bins: Bins): { from: number; to: number; count: number }[] {
  const least = bins[0][0];
  const span = bins[bins.length - 1][0] - least;
  const whole = isWhole(bins);
  const width = whole ? Math.ceil((span + 1) / MAX_BARS) : span / MAX_BARS || 1;
  const start = least - (whole ? 0.5 : width / 2);
  const counts = new Map<number, number>();
  for (const [value, count] of bins) {
    const bar = Math.floor((value - start) / width);
    counts.set(bar, (counts.get(bar) ?? 0) + count);
  }
  return [...counts].map(([bar, count]) => ({
    from: start + bar * width,
    to: start + (bar + 1) * width,
    count,
  }));
}
