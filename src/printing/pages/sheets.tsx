// Lays cut-outs on pages. A page of backs is the mirror of its fronts, for a sheet that is turned on its long edge.
import type { ReactNode } from 'react';
import { InputError } from '../../engine/errors.ts';
import { regular, times, type Box, type Point } from '../../faces/draw/paths.ts';
import { all } from '../../faces/draw/pen.tsx';
import type { Size } from '../../faces/sizes.ts';
import type { Choices } from '../choices.ts';
import { isLight, type Cutout, type Side } from './cutouts.tsx';
import { cutMarks, exact, footer, inRuns, MARGIN, place, type Page, type Press } from './page.tsx';

/** Backs run this far over, since no printer feeds both sides quite alike. */
const SLIP = 1.5;
const HAIRLINE = { fill: 'none', stroke: '#9a9aa2', strokeWidth: 0.12 };

const isRectangle = ({ shape }: Cutout) => shape === 'card' || shape === 'square';

/** As many cells as fit, in the middle of the page. They lie on their sides if more fit so. */
function gridOf(paper: Size, [width, height]: Size, border: number, margin: number) {
  const [upright, turned] = [false, true].map((isTurned) => {
    const [across, down] = (isTurned ? [height, width] : [width, height]).map(
      (side) => side + 2 * border,
    );
    const [columns, rows] = [across, down].map((side, axis) =>
      Math.floor((paper[axis] - 2 * margin) / side + 1e-6),
    );
    const [x, y] = [(paper[0] - columns * across) / 2, (paper[1] - rows * down) / 2];
    return { isTurned, across, down, columns, rows, x, y, count: columns * rows };
  });
  if (upright.count + turned.count > 0)
    return turned.count > upright.count && margin === MARGIN ? turned : upright;
  throw new InputError(`A card of ${width} by ${exact(height)} mm doesn't fit on the paper.`);
}

export function sheetPages(
  press: Press,
  cutouts: readonly Cutout[],
  { bleed, backs }: Choices,
): Page[] {
  const keyOf = ({ shape, size }: Cutout) => `${shape} ${size.join()}`;
  return [...new Set(cutouts.map(keyOf))].flatMap((key) => {
    const alike = cutouts.filter((cutout) => keyOf(cutout) === key);
    const [first] = alike;
    // Straight cuts are shared. Other shapes need room for the scissors.
    const spill = first.shape === 'token' ? 0 : bleed;
    const border = isRectangle(first) ? bleed : Math.max(1, spill);
    const grid = gridOf(press.paper, first.size, border, first.shape === 'card' ? MARGIN : 14);
    const centreOf = (at: number): Point => ({
      x: grid.x + ((at % grid.columns) + 0.5) * grid.across,
      y: grid.y + (Math.floor(at / grid.columns) + 0.5) * grid.down,
    });
    const mirrored = ({ x, y }: Point) => ({ x: press.paper[0] - x, y });
    const turn = grid.isTurned ? 90 : 0;

    return inRuns(alike, grid.count).flatMap((run): Page[] => {
      const rows = Math.ceil(run.length / grid.columns);
      const columns = Math.min(run.length, grid.columns);
      const used = { x: grid.x, y: grid.y, width: columns * grid.across, height: rows * grid.down };
      const cuts = (start: number, count: number, pitch: number) => [
        ...new Set(
          times(count, (at) =>
            [start + at * pitch + border, start + (at + 1) * pitch - border].map(exact),
          ).flat(),
        ),
      ];
      const [xs, ys] = [cuts(used.x, columns, grid.across), cuts(used.y, rows, grid.down)];
      const fronts = (
        <>
          {all(run.map((one, at) => centred(centreOf(at), turn, ground(one, one.front, spill))))}
          {all(
            run.map((one, at) =>
              centred(
                centreOf(at),
                turn,
                <>
                  {face(one, one.front)}
                  {cutLine(one, spill)}
                </>,
              ),
            ),
          )}
          {isRectangle(first) && cutMarks(used, xs, ys)}
          {isRectangle(first) && crosses(xs, ys)}
          {footer(
            press,
            `${exact(first.size[0])} × ${Math.round(first.size[1] * 10) / 10} mm`,
            used.y + used.height,
          )}
        </>
      );
      const page: Page = { kind: 'fronts', size: press.paper, content: fronts };
      if (!backs) return [page];
      const onBacks = (draw: (one: Cutout, side: Side) => ReactNode) =>
        all(
          run.map(
            (one, at) => one.back && centred(mirrored(centreOf(at)), -turn, draw(one, one.back)),
          ),
        );
      const content = (
        <>
          {onBacks((one, side) => ground(one, side, spill + SLIP))}
          {onBacks((one, side) => ground(one, side, spill))}
          {onBacks(face)}
        </>
      );
      return [page, { kind: 'backs', size: press.paper, content }];
    });
  });
}

const centred = ({ x, y }: Point, turn: number, drawing: ReactNode) =>
  drawing && <g transform={`translate(${exact(x)} ${exact(y)}) rotate(${turn})`}>{drawing}</g>;

const boxOf = ({ size: [width, height] }: Cutout, over = 0): Box => ({
  ...{ x: exact(-width / 2 - over), y: exact(-height / 2 - over) },
  ...{ width: exact(width + 2 * over), height: exact(height + 2 * over) },
});

const face = (cutout: Cutout, { drawing }: Side) => place(drawing, boxOf(cutout));

const hexOf = ({ size: [width] }: Cutout, over: number) =>
  regular({ x: 0, y: 0 }, (width + 2 * over) / Math.sqrt(3), 6);

/** It fills a card's round corners too, so that a straight cut leaves no white. */
function ground(cutout: Cutout, { edge }: Side, over: number): ReactNode {
  if (isRectangle(cutout)) return <rect {...boxOf(cutout, over)} fill={edge} />;
  return cutout.shape === 'hex' && <path d={hexOf(cutout, over)} fill={edge} />;
}

/** Where nothing else shows the edge. */
function cutLine(cutout: Cutout, bleed: number): ReactNode {
  if (cutout.shape === 'hex')
    return (bleed > 0 || isLight(cutout.front.edge)) && <path d={hexOf(cutout, 0)} {...HAIRLINE} />;
  return (
    isRectangle(cutout) &&
    bleed === 0 &&
    isLight(cutout.front.edge) && <rect {...boxOf(cutout)} {...HAIRLINE} />
  );
}

/** At each corner, since the first cut takes the outer marks away. */
function crosses(xs: readonly number[], ys: readonly number[]): ReactNode {
  const marks = xs.flatMap((x) =>
    ys.map((y) => `M${exact(x - 1.2)} ${y}h2.4M${x} ${exact(y - 1.2)}v2.4`),
  );
  return <path d={marks.join('')} {...HAIRLINE} stroke="#b4b4bc" strokeWidth={0.15} />;
}
