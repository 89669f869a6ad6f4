// A card with a suit and a rank, and little else.
import type { ReactNode } from 'react';
import { blend, WHITE } from '../colour.ts';
import { amountsOf, isGiven, type Design } from '../design.ts';
import type { Detail } from '../faces.ts';
import { badgeOf } from '../icons/find.ts';
import { shortRank, statTabs } from './badges.tsx';
import { CORNER } from './frame.tsx';
import { inset, rounded, WIDTH } from './paths.ts';
import { all, type Pen } from './pen.tsx';
import { scene } from './scene.tsx';

export const isPlayingCard = ({ suit, rank, cost, text, flavour, stats }: Design) =>
  isGiven(suit) && isGiven(rank) && !isGiven(cost) && !text && !flavour && stats.length <= 1;

/** By rank: the heights of the pairs of pips, and of those in the middle, from -1 to 1. */
const PIPS = [
  [[], [0]], [[], [-1, 1]], [[], [-1, 0, 1]], [[-1, 1], []], [[-1, 1], [0]], [[-1, 0, 1], []],
  [[-1, 0, 1], [-0.5]], [[-1, 0, 1], [-0.5, 0.5]], [[-1, -1 / 3, 1 / 3, 1], [0]],
  [[-1, -1 / 3, 1 / 3, 1], [-2 / 3, 2 / 3]],
]; // prettier-ignore

export function playingCard(pen: Pen, design: Design, height: number, detail: Detail): ReactNode {
  const { suit = '', colour, name } = design;
  const stats = amountsOf(design);
  const rank = shortRank(design.rank);
  const tones = pen.tones(colour);
  const pip = { ...(pen.findIcon(suit) ?? badgeOf(suit)), colour };
  const outer = { x: 0, y: 0, width: WIDTH, height };
  const ground = (
    <path
      d={rounded(inset(outer, 1), CORNER)}
      fill={pen.theme.paper}
      stroke={blend(colour, pen.theme.paper, pen.savesInk ? 1 : 0.4)}
      strokeWidth={2}
    />
  );
  const wash = blend(colour, pen.savesInk ? WHITE : pen.theme.paper, pen.savesInk ? 1 : 0.84);
  if (detail === 'small') {
    return (
      <>
        {ground}
        <path
          d={`M243 ${height * 0.22}V${height - 17}q0 10-10 10H${height > 300 ? 30 : 70}z`}
          fill={wash}
        />
        {pen.label(rank, 52, 60, 128, 88, tones.deep)}
        {pen.icon(pip, 50, 150, 76)}
        {pen.icon(pip, 172, height - 88, 128, 1)}
        {statTabs(
          pen,
          stats.slice(0, height > 340 ? 2 : 1),
          tones,
          { x: 8, y: 198 },
          height > 300 ? 60 : 44,
        )}
      </>
    );
  }
  const field = { x: 56, y: 24, width: WIDTH - 112, height: height - 48 };
  const index = (
    <>
      {pen.label(rank, 30, 38, 54, 42, tones.deep)}
      {/* Upside down, one would be the other. */}
      {/^[69]$/.test(rank) && <rect x={18} y={58} width={24} height={3} fill={tones.deep} />}
      {pen.icon(pip, 30, 85, 36)}
    </>
  );
  const [pairs, singles] = design.href ? [] : (PIPS[(rank === 'A' ? 1 : Number(rank)) - 1] ?? []);
  const isOwnName = !name.toLowerCase().includes(suit.toLowerCase().replace(/s$/, ''));
  const reach = field.height / 2 - (isOwnName ? 58 : 40);
  const size = singles?.length === 1 && pairs?.length === 0 ? 112 : Math.min(50, reach * 0.62);
  const draw = (x: number, level: number) =>
    pen.icon(pip, x, height / 2 + level * reach, size, size > 60 ? 0.8 : 1.1);
  const court = { ...design, emblem: /^[KQ]$/.test(rank) ? pen.findIcon('crown') : pip };
  return (
    <>
      {ground}
      <rect {...field} fill={wash} />
      {pairs && singles
        ? all([
            ...pairs.flatMap((level) => [draw(88, level), draw(162, level)]),
            ...singles.map((level) => draw(125, level)),
          ])
        : scene(pen, court, field, { x: 125, y: height * 0.46, radius: 54 })}
      {isOwnName && <rect {...field} y={height - 56} height={32} fill={tones.band} />}
      {isOwnName &&
        pen.text(name, {
          x: 60,
          y: height - 55,
          width: 130,
          height: 30,
          size: 20,
          floor: 10,
          font: 'title',
          colour: tones.onBand,
          what: 'name',
        })}
      <rect {...field} fill="none" stroke={tones.deep} strokeWidth={2} strokeLinejoin="round" />
      {index}
      <g transform={`rotate(180 125 ${height / 2})`}>{index}</g>
      {statTabs(pen, stats, tones, { x: 7, y: 110 }, 26)}
    </>
  );
}
