// What every drawing is made with. Drawings have no ids, gradients or filters, so that many are cheap.
import { Fragment, type ReactNode } from 'react';
import type { TextBox } from '../../tabletop/look.ts';
import { blend, deepened, NIGHT, readableOn, WHITE } from '../colour.ts';
import type { Theme } from '../faces.ts';
import { Fitter, ICON_WIDTH, type Run, type Span } from '../fit.ts';
import { badgeOf, type FindIcon } from '../icons/find.ts';
import type { IconShape } from '../icons/shape.ts';
import type { FontUse, Type } from '../type.ts';

export interface Style {
  readonly theme: Theme;
  readonly type: Type;
  readonly icon: FindIcon;
  readonly savesInk: boolean;
}

export interface Writing extends TextBox {
  /** The least size, below which words are cut short instead. */
  readonly floor?: number;
  readonly leading?: number;
  /** What to call it if it doesn't fit. */
  readonly what?: string;
}

export type Tones = ReturnType<Pen['tones']>;

/** How far the baseline lies below the middle of a line, at a size of 1. */
const BASELINE = 0.31;

export const round = (value: number) => Math.round(value * 100) / 100;

export class Pen {
  readonly theme: Theme;
  readonly savesInk: boolean;
  /** What had to be cut short. */
  readonly overflows = new Set<string>();
  private readonly fitter: Fitter;

  constructor(private readonly style: Style) {
    this.savesInk = style.savesInk;
    this.theme = style.savesInk ? { ...style.theme, paper: WHITE, ink: NIGHT } : style.theme;
    this.fitter = new Fitter(style.type, style.icon);
  }

  /** The shades of one piece. To save ink, its grounds are white and only its lines have colour. */
  tones(colour: string) {
    const deep = deepened(colour);
    const line = blend(deep, NIGHT, 0.6);
    if (this.savesInk)
      return { line: deep, deep, edge: WHITE, band: WHITE, onBand: line, panel: WHITE };
    return {
      line,
      deep,
      edge: line,
      band: deep,
      onBand: WHITE,
      panel: blend(this.theme.paper, colour, 0.07),
    };
  }

  findIcon(word: string): IconShape | undefined {
    return this.style.icon(word);
  }

  /** A word's icon or badge, by its centre. Large ones have finer lines. */
  icon(word: string | IconShape, x: number, y: number, size: number, weight = 1.25): ReactNode {
    const shape = typeof word === 'string' ? (this.findIcon(word) ?? badgeOf(word)) : word;
    const { colour, body, light, lines, letter } = shape;
    const line = blend(colour, NIGHT, 0.78);
    const fill = this.savesInk && weight < 1 ? blend(colour, WHITE, 0.75) : colour;
    return (
      <g
        transform={`translate(${round(x - size / 2)} ${round(y - size / 2)}) scale(${round(size / 0.24) / 100})`}
      >
        <g stroke={line} strokeWidth={weight} strokeLinejoin="round" strokeLinecap="round">
          <path d={body} fill={fill} />
          {light && <path d={light} fill="#fffaf0" />}
          {lines && <path d={lines} fill="none" />}
        </g>
        {letter && this.label(letter, 12, 12, 17, 15, readableOn(fill))}
      </g>
    );
  }

  /** A number or a word on one line, by its centre. It shrinks as far as it must. */
  label(
    words: string,
    x: number,
    y: number,
    size: number,
    width: number,
    colour: string,
    use: FontUse = 'bold',
  ): ReactNode {
    const { type } = this.style;
    const fitted = Math.min(size, width / type.measure(words, use));
    return (
      <text
        x={round(x)}
        y={round(y + fitted * BASELINE)}
        fontSize={round(fitted)}
        fill={colour}
        textAnchor="middle"
        {...type.font(use)}
      >
        {words}
      </text>
    );
  }

  fit(words: string, box: Writing) {
    const { width, height, size = 20, floor = size / 2, font = 'text' } = box;
    const leading = box.leading ?? (font === 'title' ? 1 : 1.16);
    return {
      leading,
      ...this.fitter.fit(words, { width, height, size, floor, use: font, leading }),
    };
  }

  /** Words with icon marks, wrapped and shrunk into the middle of a box. */
  text(words: string, box: Writing): ReactNode {
    const { size, lines, fits, leading } = this.fit(words, box);
    if (!fits) this.overflows.add(box.what ?? 'text');
    const top = box.y + (box.height - lines.length * leading * size) / 2;
    const drawn = lines.flatMap((line, row) => {
      const last = line.at(-1);
      const spare = box.width - (last ? last.x + last.width : 0) * size;
      const left = box.x + (box.align === 'left' ? 0 : spare / 2);
      return line.map((run) =>
        this.run(run, left + run.x * size, top + (row + 0.5) * leading * size, size),
      );
    });
    return (
      <g fill={box.colour ?? this.theme.ink} fontSize={round(size)}>
        {all(drawn)}
      </g>
    );
  }

  /** Running text. Each line is drawn from the middle of its left end. */
  flow(
    spans: readonly Span[],
    width: number,
    size: number,
  ): ((x: number, y: number) => ReactNode)[] {
    return this.fitter
      .flow(spans, width / size)
      .map((line) => (x, y) => (
        <g fontSize={size}>{all(line.map((run) => this.run(run, x + run.x * size, y, size)))}</g>
      ));
  }

  private run({ words, use }: Run, x: number, y: number, size: number): ReactNode {
    if (use === 'icon') return this.icon(words, x + (ICON_WIDTH * size) / 2, y, size * 1.08);
    return (
      <text x={round(x)} y={round(y + size * BASELINE)} {...this.style.type.font(use)}>
        {words}
      </text>
    );
  }
}

/** A list of drawings that never changes. */
export const all = (nodes: readonly ReactNode[]) =>
  nodes.map((node, index) => <Fragment key={index}>{node}</Fragment>);

export function whole(width: number, height: number, inside: ReactNode): ReactNode {
  return (
    <svg
      viewBox={`0 0 ${round(width)} ${round(height)}`}
      aria-hidden="true"
      textRendering="geometricPrecision"
    >
      {inside}
    </svg>
  );
}
