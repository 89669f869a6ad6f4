import type { ReactNode } from 'react';
import { InputError, messageOf, quote } from '../../engine/errors.ts';
import { inWords } from '../../engine/fields.ts';
import { clothOf } from '../../faces/draw/board.tsx';
import { times } from '../../faces/draw/paths.ts';
import { whole } from '../../faces/draw/pen.tsx';
import type { WholeStock } from '../../faces/listed.ts';
import type { GameFaces } from '../../faces/make-faces.tsx';
import type { Size } from '../../faces/sizes.ts';
import type { BoardEntry, PartEntry } from '../../tabletop/shown/manifest.ts';
import { TILE, TOKEN } from './cutouts.tsx';
import { cutMarks, exact, footer, place, type Page, type Press } from './page.tsx';

/** A board at its true size. */
export interface Poster {
  readonly name: string;
  readonly size: Size;
  readonly drawing: ReactNode;
}

const BORDER = 4;

export const titleOf = ({ name, seat }: Pick<PartEntry, 'name' | 'seat'>) =>
  inWords(name.replaceAll('-', ' ')) + (seat === undefined ? '' : `, player ${seat + 1}`);

const planOf = ({ kind, seat, cells }: BoardEntry) =>
  `${kind} ${seat} ${cells.map(({ name }) => name).join()}`;

/** A board of tokens that matches one of tiles, cell for cell, lies over it, and needs no paper of its own. */
const liesOver = (board: BoardEntry, other: BoardEntry) =>
  other.holdsCards && !board.holdsCards && planOf(board) === planOf(other);

export function postersOf(faces: GameFaces, { boards, drawn }: WholeStock): Poster[] {
  const pen = faces.pen();
  const planned = boards
    .filter((board) => !boards.some((other) => liesOver(board, other)))
    .map((board): Poster => {
      const face = faces.board(board, 0.72);
      const forTokens = TOKEN + (face.cellShape === 'round' || board.most > 1 ? 12 : 4);
      const cell = board.holdsCards ? TILE : forTokens;
      const inner = { x: BORDER, y: BORDER, width: face.width * cell, height: face.height * cell };
      const [width, height] = [inner.width + 2 * BORDER, inner.height + 2 * BORDER];
      const inside = (
        <>
          <rect width={width} height={height} fill={clothOf(pen)} />
          {place(face.drawing(), inner)}
        </>
      );
      return { name: titleOf(board), size: [width, height], drawing: whole(width, height, inside) };
    });
  const own = drawn.map(({ name, size, draw }): Poster => {
    const [width, height] = size;
    try {
      const inside = draw({
        width,
        height,
        savesInk: pen.savesInk,
        text: (words, box) => pen.text(words, box),
      });
      return { name, size, drawing: whole(width, height, inside) };
    } catch (error) {
      throw new InputError(`The board ${quote(name)} can't be drawn: ${messageOf(error)}`);
    }
  });
  return [...planned, ...own];
}

/** Cut into equal parts, as few as may be, which are trimmed at their marks and laid edge to edge. */
export function boardPages(press: Press, { name, size, drawing }: Poster): Page[] {
  const room = [press.paper[0] - 20, press.paper[1] - 27];
  const [upright, turned] = [size, [size[1], size[0]]].map(([width, height]) => {
    const [columns, rows] = [width, height].map((side, axis) =>
      Math.ceil(side / room[axis] - 1e-6),
    );
    return { width, height, columns, rows, count: columns * rows };
  });
  const isTurned = turned.count < upright.count;
  const { width, height, columns, rows, count } = isTurned ? turned : upright;
  const part = {
    x: (press.paper[0] - width / columns) / 2,
    y: 12,
    width: width / columns,
    height: height / rows,
  };
  return times(count, (at) => {
    const [column, row] = [at % columns, Math.floor(at / columns)];
    const shift = `translate(${exact(-column * part.width)} ${exact(-row * part.height)})`;
    const turn = isTurned ? ` translate(${exact(width)} 0) rotate(90)` : '';
    const view = (
      <g transform={shift + turn}>
        {place(drawing, { x: 0, y: 0, width: size[0], height: size[1] })}
      </g>
    );
    const where =
      count > 1 ? `${name}: row ${row + 1} of ${rows}, column ${column + 1} of ${columns}` : name;
    const content = (
      <>
        {place(view, part)}
        {cutMarks(part, [part.x, part.x + part.width], [part.y, part.y + part.height])}
        {footer(press, where, part.y + part.height)}
      </>
    );
    return { kind: 'board', size: press.paper, content };
  });
}
