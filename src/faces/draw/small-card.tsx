import type { ReactNode } from 'react';
import type { Design } from '../design.ts';
import { statTabs } from './badges.tsx';
import { cornerMarks, corners, framed, suitTab } from './frame.tsx';
import { WIDTH } from './paths.ts';
import type { Pen } from './pen.tsx';
import { scene } from './scene.tsx';

export function smallCard(pen: Pen, design: Design, height: number): ReactNode {
  const { name, colour, emblem } = design;
  const hasCorner = cornerMarks(design) > 0;
  const tones = pen.tones(colour);
  const foot = height - Math.min(92, height * 0.27);
  const art = { x: 8, y: 8, width: WIDTH - 16, height: foot - 8 };
  const top = hasCorner ? 94 : 10;
  const shown = [...suitTab(design), ...design.stats].slice(0, Math.floor((foot - top) / 52));
  const tab = Math.min(64, (foot - top) / 1.1 / Math.max(1, shown.length));
  // With nothing else there, the corner shows which card this is.
  const stats = shown.length > 0 || hasCorner ? shown : [{ word: name, amount: '' }];
  const isCentred = shown.length === 0;
  const spot = {
    x: isCentred ? 130 : 168,
    y: art.height * 0.56,
    radius: Math.min(isCentred ? 82 : 68, art.height * 0.4),
  };
  const inside = (
    <>
      {scene(pen, design, art, spot)}
      <rect x={8} y={foot} width={art.width} height={height - foot - 8} fill={tones.band} />
      <path d={`M8 ${foot}h${art.width}`} stroke={tones.line} strokeWidth={5} />
    </>
  );
  return (
    <>
      {framed(height, tones, inside, 8)}
      {pen.text(name, {
        x: 14,
        y: foot + 3,
        width: WIDTH - 28,
        height: height - foot - 12,
        size: 54,
        floor: 32,
        font: 'bold',
        leading: 0.95,
        colour: tones.onBand,
        what: 'name',
      })}
      {stats === shown || !emblem
        ? statTabs(pen, stats, tones, { x: 5, y: top }, tab)
        : pen.icon(emblem, 42, 42, 60)}
      {corners(pen, design, 47, 45)}
    </>
  );
}
