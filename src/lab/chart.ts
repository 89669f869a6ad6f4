import * as Plot from '@observablehq/plot';
import { heatMapAxes } from './block-rows.ts';
import { figure, type Interval } from './figures.ts';
import type { Scale } from './moments.ts';
import type { Chart } from './report.ts';

/** A page may set `--chart-accent`. Everything else follows its text colour. */
const ACCENT = 'var(--chart-accent, #2f6fb5)';
const CHARACTER_WIDTH = 7;
const MAX_BARS = 40;

const tickFormat = (scale: Scale) =>
  scale === 'share' ? (value: number) => `${Number((value * 100).toFixed(1))}%` : undefined;

const roomFor = (labels: readonly string[]) =>
  16 + CHARACTER_WIDTH * Math.max(0, ...labels.map((label) => label.length));

/** Draws a chart as SVG, in a browser's document or a stand-in for one. */
export function drawChart(chart: Chart, document: Document, width = 520): Element {
  const style = { fontSize: '12px', fontFamily: 'inherit', overflow: 'visible' };
  const svg = Plot.plot({ document, width, style, ...design(chart, width) });
  // Plot labels each group of marks, which is noise to a screen reader beside the figures' table.
  for (const group of svg.querySelectorAll('[aria-label]')) group.removeAttribute('aria-label');
  svg.setAttribute('role', 'img');
  svg.setAttribute('aria-label', `Chart: ${chart.title}`);
  return svg;
}

function design(chart: Chart, width: number): Plot.PlotOptions {
  switch (chart.kind) {
    case 'intervals': {
      const { points, scale, reference } = chart;
      const labels = points.map(({ label }) => label);
      const text = (point: Interval) => figure(point, scale);
      return {
        height: 40 + 30 * points.length,
        marginTop: 6,
        marginLeft: Math.min(roomFor(labels), width / 2),
        marginRight: roomFor(points.map(text)),
        x: { grid: true, label: null, ticks: 4, nice: true, tickFormat: tickFormat(scale) },
        y: { domain: labels, label: null, tickSize: 0, type: 'band' },
        marks: [
          Plot.ruleX(reference === undefined ? [] : [reference], { strokeDasharray: '4 3' }),
          Plot.ruleY(points, { y: 'label', x1: 'low', x2: 'high', stroke: ACCENT, strokeWidth: 3 }),
          Plot.dot(points, { y: 'label', x: 'mean', r: 5, fill: ACCENT }),
          Plot.text(points, {
            y: 'label',
            text,
            frameAnchor: 'right',
            textAnchor: 'start',
            dx: 12,
          }),
        ],
      };
    }
    case 'lines': {
      const { scale, axis } = chart;
      const numeric = chart.points.every(
        ({ label }) => label !== '' && Number.isFinite(Number(label)),
      );
      const points = chart.points.map((point) => ({
        ...point,
        x: numeric ? Number(point.label) : point.label,
      }));
      const ticks = [...new Set(points.map(({ x }) => x))];
      return {
        height: 240,
        marginLeft: 48,
        marginBottom: 40,
        x: numeric
          ? { label: axis, inset: 12, ticks: ticks.length > 12 ? 8 : ticks }
          : { label: axis, type: 'point', domain: ticks },
        y: { grid: true, label: null, nice: true, ticks: 5, tickFormat: tickFormat(scale) },
        marks: [
          Plot.ruleX(points, {
            x: 'x',
            y1: 'low',
            y2: 'high',
            stroke: ACCENT,
            strokeWidth: 3,
            strokeOpacity: 0.5,
          }),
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
    case 'heatMap': {
      const { cells, scale } = chart;
      const { rows, columns } = heatMapAxes(cells);
      const reach = Math.max(0.2, ...cells.map(({ mean }) => Math.abs(mean - 0.5)));
      // Both ramps stay pale, so that dark text can be read on every cell.
      const color: Plot.ScaleOptions =
        scale === 'share'
          ? {
              type: 'linear',
              domain: [0.5 - reach, 0.5, 0.5 + reach],
              range: ['#f0a15e', '#f4f1ea', '#7db2e8'],
            }
          : { type: 'linear', range: ['#f4f1ea', '#7db2e8'] };
      const text = (cell: Interval) => figure(cell, scale).replace(' ±', '\n±');
      return {
        height: 34 + 46 * rows.length,
        marginLeft: Math.min(roomFor(rows), width / 3),
        marginRight: 0,
        padding: 0.05,
        color,
        x: { axis: 'top', domain: columns, label: null, tickSize: 0, type: 'band' },
        y: { domain: rows, label: null, tickSize: 0, type: 'band' },
        marks: [
          Plot.cell(cells, { x: 'column', y: 'row', fill: 'mean', rx: 4 }),
          Plot.text(cells, { x: 'column', y: 'row', text, fill: '#1b1b22', lineHeight: 1.2 }),
        ],
      };
    }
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
