// Pieces that lie on boards.
import type { ReactNode } from 'react';
import { Rng } from '../../engine/rng.ts';
import { blend, NIGHT, WHITE } from '../colour.ts';
import { amountsOf, isGiven, type Design } from '../design.ts';
import type { Detail } from '../faces.ts';
import { disc } from '../icons/shape.ts';
import { costGem, statTabs } from './badges.tsx';
import { around, HEX_RATIO, regular, rounded, times, WIDTH } from './paths.ts';
import { all, round, type Pen } from './pen.tsx';
import { emblem } from './scene.tsx';

type TileShape = 'square' | 'hex';

export function outlineOf(shape: TileShape, margin = 0): string {
  const side = WIDTH - 2 * margin;
  if (shape === 'square') return rounded({ x: margin, y: margin, width: side, height: side }, 12);
  return regular({ x: WIDTH / 2, y: (WIDTH * HEX_RATIO) / 2 }, (side * HEX_RATIO) / 2, 6);
}

export const tileEdge = (pen: Pen, { colour }: Design) =>
  pen.savesInk ? WHITE : blend(colour, NIGHT, 0.3);

export function tile(pen: Pen, design: Design, shape: TileShape, detail: Detail): ReactNode {
  const { name, colour, cost, text, href } = design;
  const tones = pen.tones(colour);
  const middle = shape === 'hex' ? (WIDTH * HEX_RATIO) / 2 : WIDTH / 2;
  // Its colour tells its kind too, but not to everyone.
  const kind = design.suit ?? design.type;
  const isFull = detail === 'full';
  const stats = amountsOf(design).slice(0, isFull ? 3 : 2);
  const rng = new Rng(name);
  const tufts = times(16, (at) => {
    const { x, y } = around(
      { x: 125, y: middle },
      78 + 22 * rng.float(),
      (at + rng.float() / 2) / 16,
    );
    return `M${round(x - 8)} ${round(y)}q4-6 8 0t8 0`;
  });
  const lift = isFull ? (text ? 50 : 32) : stats.length > 0 ? 26 : 0;
  const spot = { x: 125, y: middle - lift, radius: isFull ? (text ? 46 : 58) : kind ? 66 : 74 };
  const tab = isFull ? 34 : stats.length > 1 ? 52 : 66;
  const widths = stats.map(
    ({ amount }) => tab * (1.14 + (amount ? (amount.length > 1 ? 0.8 : 0.56) : 0)),
  );
  const start = 125 - widths.reduce((sum, width) => sum + width, 0) / 2;
  const plate = { x: 30, y: middle + (text ? -4 : 26), width: 190, height: text ? 66 : 34 };
  const row = isFull ? plate.y + plate.height + 4 : middle + 40;
  return (
    <>
      <path d={outlineOf(shape)} fill={tileEdge(pen, design)} />
      <path
        d={outlineOf(shape, 7)}
        fill={pen.savesInk ? WHITE : blend(colour, WHITE, 0.14)}
        stroke={pen.savesInk ? tones.line : blend(colour, WHITE, 0.4)}
        strokeWidth={3}
      />
      {!pen.savesInk && (
        <path
          d={tufts.join('')}
          fill="none"
          stroke={blend(colour, WHITE, 0.42)}
          strokeWidth={3.5}
          strokeLinecap="round"
        />
      )}
      {href ? (
        <>
          <clipPath id={`playbench-${shape}`}>
            <path d={outlineOf(shape, 7)} />
          </clipPath>
          <image
            href={href}
            width={WIDTH}
            height={2 * middle}
            preserveAspectRatio="xMidYMid slice"
            clipPath={`url(#playbench-${shape})`}
          />
        </>
      ) : (
        <>
          {!pen.savesInk && (
            <path
              d={disc(spot.x, round(spot.y), spot.radius)}
              fill={blend(colour, '#fff8e0', 0.62)}
            />
          )}
          {emblem(pen, design, spot)}
        </>
      )}
      {kind &&
        all(
          [isGiven(cost) ? undefined : 36, 214].map(
            (x) => x && pen.icon(kind, x, spot.y + (isFull ? 8 : 14), isFull ? 34 : 48),
          ),
        )}
      {isFull && (
        <path d={rounded(plate, 9)} fill={tones.band} stroke={tones.line} strokeWidth={2} />
      )}
      {isFull &&
        pen.text(name, {
          ...plate,
          x: 36,
          width: 178,
          height: text ? 28 : 34,
          size: 26,
          floor: 12,
          font: 'title',
          colour: tones.onBand,
          what: 'name',
        })}
      {isFull &&
        text &&
        pen.text(text, {
          x: 36,
          y: plate.y + 26,
          width: 178,
          height: 38,
          size: 19,
          floor: 11,
          colour: tones.onBand,
        })}
      {all(
        stats.map((stat, at) =>
          statTabs(
            pen,
            [stat],
            tones,
            { x: start + widths.slice(0, at).reduce((sum, width) => sum + width, 2), y: row },
            tab,
          ),
        ),
      )}
      {isGiven(cost) &&
        costGem(pen, cost, { x: 44, y: middle - (shape === 'hex' ? 46 : 80) }, isFull ? 26 : 38)}
    </>
  );
}
