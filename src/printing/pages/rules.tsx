// Sets rules.md on pages.
import type { ReactNode } from 'react';
import { all } from '../../faces/draw/pen.tsx';
import type { Span } from '../../faces/fit.ts';
import type { Block, Inline } from '../../faces/manual.ts';
import type { FontUse } from '../../faces/type.ts';
import { exact, GREY, type Page, type Press } from './page.tsx';

/** A slice of the text that no page may break. */
interface Line {
  readonly height: number;
  /** A heading stays with what follows it. */
  readonly keeps?: boolean;
  readonly draw?: (x: number, y: number) => ReactNode;
}

const [SIDE, TOP, SIZE, LEADING, INDENT] = [24, 22, 4.2, 1.36, 7];
const PICTURE_HEIGHT = 70;
const HEADINGS = [11, 6.6, 5.2];

const gap = (height: number, keeps = false): Line => ({ height, keeps });

export function rulesPages(
  { title, paper, pen }: Press,
  blocks: readonly Block[],
  hrefOf: (picture: string) => string | undefined,
): Page[] {
  function text(
    content: readonly Inline[],
    width: number,
    size = SIZE,
    usual: FontUse = 'text',
  ): Line[] {
    const lines: Line[] = [];
    let spans: Span[] = [];
    const flush = () => {
      const height = size * LEADING;
      for (const draw of pen.flow(spans, width, size))
        lines.push({ height, draw: (x, y) => draw(x, y + height / 2) });
      spans = [];
    };
    for (const part of content) {
      if (part.kind === 'icon') spans.push({ words: part.word, use: 'icon' });
      else if (part.kind === 'words') {
        const stressed = part.bold || part.code ? 'bold' : part.italic && 'italic';
        spans.push({ words: part.text, use: usual === 'text' && stressed ? stressed : usual });
      } else if (part.kind === 'break') flush();
      else {
        const href = hrefOf(part.name);
        const height = Math.min(PICTURE_HEIGHT, width * 0.7);
        if (!href) spans.push({ words: part.alt, use: 'italic' });
        else {
          flush();
          lines.push({
            height: height + 3,
            draw: (x, y) => (
              <image
                {...{ href, x, width, height }}
                y={y + 1.5}
                preserveAspectRatio="xMinYMid meet"
              />
            ),
          });
        }
      }
    }
    flush();
    return lines;
  }

  const indented = (
    lines: readonly Line[],
    before: (x: number, y: number, line: Line, at: number) => ReactNode,
  ) =>
    lines.map((line, at): Line => ({
      ...line,
      draw: (x, y) => (
        <>
          {before(x, y, line, at)}
          {line.draw?.(x + INDENT, y)}
        </>
      ),
    }));

  const rule = (width: number, height: number): Line => ({
    height,
    draw: (x, y) => (
      <path d={`M${x} ${exact(y + height / 2)}h${width}`} stroke="#b9b9c2" strokeWidth={0.2} />
    ),
  });

  function table(rows: Extract<Block, { kind: 'table' }>['rows'], width: number): Line[] {
    const lengthOf = (cell: readonly Inline[]) =>
      cell.reduce((sum, part) => sum + (part.kind === 'words' ? part.text.length : 3), 0);
    const shares = rows[0].map(
      (_, column) => 5 + Math.min(50, Math.max(...rows.map((row) => lengthOf(row[column])))),
    );
    const widths = shares.map((share) => (width * share) / shares.reduce((sum, one) => sum + one));
    return rows.flatMap((row, place) => {
      const cells = row.map((cell, column) =>
        text(cell, widths[column] - 2, SIZE, place === 0 ? 'bold' : 'text'),
      );
      const depth = Math.max(...cells.map(({ length }) => length));
      const slices = Array.from({ length: depth }, (_, at): Line => ({
        height: Math.max(...cells.map((lines) => lines.at(at)?.height ?? 0)),
        keeps: place === 0,
        draw: (x, y) =>
          all(
            cells.map((lines, column) =>
              lines.at(at)?.draw?.(
                widths.slice(0, column).reduce((sum, one) => sum + one, x),
                y,
              ),
            ),
          ),
      }));
      return [...slices, { ...rule(width, 2), keeps: place === 0 }];
    });
  }

  function set(block: Block, width: number): Line[] {
    switch (block.kind) {
      case 'heading': {
        const lines = text(block.content, width, HEADINGS[block.depth - 1] ?? SIZE, 'title');
        return [gap(2.5), ...lines.map((line) => ({ ...line, keeps: true })), gap(0.5, true)];
      }
      case 'paragraph':
        return [...text(block.content, width), gap(2)];
      case 'list':
        return block.items.flatMap((item, place) => {
          const mark = block.start === undefined ? '•' : `${block.start + place}.`;
          const lines = item.flatMap((inner) => set(inner, width - INDENT));
          return indented(
            lines,
            (x, y, { height }, at) =>
              at === 0 && pen.label(mark, x + 3, y + height / 2, SIZE, 6, pen.theme.ink),
          );
        });
      case 'quote': {
        const lines = block.blocks.flatMap((inner) => set(inner, width - INDENT));
        return indented(lines, (x, y, { height }) => (
          <rect x={x + 2} y={y} width={0.7} height={height} fill="#b9b9c2" />
        ));
      }
      case 'table':
        return [...table(block.rows, width), gap(2)];
      case 'rule':
        return [rule(width, 6)];
    }
  }

  const isTitled = blocks[0]?.kind === 'heading' && blocks[0].depth === 1;
  const heading: Block = { kind: 'heading', depth: 1, content: [{ kind: 'words', text: title }] };
  const lines = [...(isTitled ? [] : [heading]), ...blocks].flatMap((block) =>
    set(block, paper[0] - 2 * SIDE),
  );
  return paginate(lines, paper[1] - 2 * TOP).map((page, at, pages) => ({
    kind: 'rules',
    size: paper,
    content: (
      <g fill={pen.theme.ink}>
        {all(page.map(({ line, y }) => line.draw?.(SIDE, TOP + y)))}
        {pages.length > 1 &&
          pen.label(
            `${at + 1} of ${pages.length}`,
            paper[0] / 2,
            paper[1] - 12,
            3.2,
            40,
            GREY,
            'text',
          )}
      </g>
    ),
  }));
}

function paginate(lines: readonly Line[], room: number): { line: Line; y: number }[][] {
  const pages: { line: Line; y: number }[][] = [[]];
  let y = 0;
  lines.forEach((line, at) => {
    let needed = line.height;
    for (let next = at; lines[next].keeps && next + 1 < lines.length; next++)
      needed += lines[next + 1].height;
    if (line.draw && y > 0 && y + Math.min(needed, room) > room) {
      pages.push([]);
      y = 0;
    }
    pages[pages.length - 1].push({ line, y });
    y += line.height;
  });
  return pages;
}
