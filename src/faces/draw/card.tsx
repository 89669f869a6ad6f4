import type { ReactNode } from 'react';
import { inWords } from '../../engine/fields.ts';
import { isGiven, type Design, type Stat } from '../design.ts';
import { MARK } from '../fit.ts';
import { costGem, pointsStar, rankDisc, shortRank, statTabs } from './badges.tsx';
import { inset, rounded, WIDTH, type Box } from './paths.ts';
import type { Pen, Tones } from './pen.tsx';
import { scene } from './scene.tsx';

export const CORNER = 14;
/** Wide enough that a crooked cut takes nothing. */
const FRAME = 10;
/** On a poker card, this is type of six points. */
const SMALLEST = 9.5;

function framed(
  height: number,
  { edge, line, panel }: Tones,
  inside: ReactNode,
  frame = FRAME,
): ReactNode {
  const outer = { x: 0, y: 0, width: WIDTH, height };
  const inner = rounded(inset(outer, frame), 7);
  return (
    <>
      <path d={rounded(inset(outer, 2), CORNER)} fill={panel} />
      {inside}
      <path d={rounded(outer, CORNER) + inner} fillRule="evenodd" fill={edge} />
      <path d={inner} fill="none" stroke={line} strokeWidth={1.5} />
    </>
  );
}

const statLine = ({ word, amount }: Stat) =>
  `${amount && `**${amount}**\u00a0`}{${word}}\u00a0${inWords(word).toLowerCase()}`;

export function fullCard(pen: Pen, design: Design, height: number): ReactNode {
  const { name, flavour, colour } = design;
  const tones = pen.tones(colour);
  const kind = [design.type, design.suit].filter(isGiven).map(String).join(' · ');
  const { words, art, stats } = divide(pen, design, height);
  const foot = art.y + art.height;
  const marks = cornerMarks(design);
  const [left, right] = [marks > 0 ? 64 : 20, marks > 1 ? 188 : 232];
  const radius = Math.min(58, art.height * 0.4);
  const spot = { x: stats.length > 0 ? 140 : 125, y: art.y + art.height * 0.47, radius };
  const panel = panelBelow(foot, height, kind !== '');
  const aside = flavour ? (words ? Math.min(44, panel.height * 0.34) : panel.height) : 0;
  const inside = (
    <>
      {scene(pen, design, art, spot)}
      <rect x={FRAME} y={FRAME} width={art.width} height={art.y - FRAME} fill={tones.band} />
      <path
        d={`M${FRAME} ${art.y}h${art.width}M${FRAME} ${foot}h${art.width}`}
        stroke={tones.line}
        strokeWidth={2.5}
      />
    </>
  );
  return (
    <>
      {framed(height, tones, inside)}
      {pen.text(name, {
        x: left,
        y: 13,
        width: right - left,
        height: 40,
        size: 29,
        floor: 12,
        font: 'title',
        colour: tones.onBand,
        what: 'name',
      })}
      {kind && ribbon(pen, kind, Math.min(foot, height - 24), tones)}
      {words &&
        pen.text(words, {
          ...panel,
          height: panel.height - aside,
          size: words.replace(MARK, '##').length < 9 ? 38 : 25,
          floor: SMALLEST,
        })}
      {flavour &&
        pen.text(flavour, {
          ...panel,
          y: panel.y + panel.height - aside,
          height: aside,
          size: 15,
          floor: SMALLEST,
          font: 'italic',
          colour: tones.line,
          what: 'flavour text',
        })}
      {statTabs(pen, stats, tones, { x: 6, y: 68 }, TAB)}
      {corners(pen, design, 34, 29)}
    </>
  );
}

const cornerMarks = ({ cost, rank, points }: Design) =>
  [cost ?? rank, points].filter(isGiven).length;

/** The left corner has the cost, or else the rank. Points take it if there is neither. */
function corners(pen: Pen, design: Design, at: number, radius: number): ReactNode {
  const { cost, rank, points } = design;
  const left = { x: at, y: at };
  return (
    <>
      {isGiven(cost)
        ? costGem(pen, cost, left, radius)
        : isGiven(rank) && rankDisc(pen, rank, left, radius, pen.tones(design.colour))}
      {isGiven(points) &&
        pointsStar(
          pen,
          points,
          { x: cornerMarks(design) > 1 ? WIDTH - at : at, y: at + 3 },
          radius,
        )}
    </>
  );
}

/** The suit, with the rank if the corner has no room for that. */
function suitTab({ suit, rank, cost }: Design): Stat[] {
  const amount = isGiven(cost) ? shortRank(rank) : '';
  return suit || amount ? [{ word: suit ?? 'rank', amount }] : [];
}

const TAB = 30;
const TITLE_FOOT = 56;

function panelBelow(foot: number, height: number, hasRibbon: boolean): Box {
  const y = foot + (hasRibbon ? 15 : 7);
  return { x: 21, y, width: WIDTH - 42, height: height - y - 18 };
}

/** Long text takes room from the picture before its type gets small. Stats with no room for a tab, or no icon, join the text. */
function divide(pen: Pen, design: Design, height: number) {
  const { text, flavour, stats: every } = design;
  const suit = suitTab(design);
  const plans = [0.62, 0.53, 0.44, 0.36].map((share) => {
    const isBare = !text && !flavour && every.length === 0;
    const foot = isBare ? height - FRAME : Math.max(TITLE_FOOT + 50, Math.round(height * share));
    const stats = every.slice(0, Math.floor((foot - 68) / (TAB * 1.1)) - suit.length);
    const isUnexplained = ({ word }: Stat) =>
      !pen.findIcon(word) && !text?.toLowerCase().includes(word.toLowerCase().replace(/s$/, ''));
    const rest = every
      .filter((stat, at) => at >= stats.length || isUnexplained(stat))
      .map(statLine)
      .join(', ');
    const words = text
      ? `${text}\n${rest}`.trim()
      : every.map(statLine).join(every.length > 4 ? ', ' : '\n');
    const art = { x: FRAME, y: TITLE_FOOT, width: WIDTH - 2 * FRAME, height: foot - TITLE_FOOT };
    return { words, art, stats: [...suit, ...stats] };
  });
  const fitting = plans.find(({ words, art }) => {
    const panel = panelBelow(art.y + art.height, height, true);
    return pen.fit(words, {
      ...panel,
      height: panel.height - (flavour ? 40 : 0),
      size: 15,
      floor: 15,
    }).fits;
  });
  const plan = fitting ?? plans[plans.length - 1];
  // A line for each sentence reads best, where there is room for it.
  const words = plan.words.replace(/(?<=[\p{Ll}\d}]{2}|[\d}])\. +(?=[\p{Lu}+{*\d])/gu, '\n');
  const panel = panelBelow(plan.art.y + plan.art.height, height, true);
  return !flavour && pen.fit(words, { ...panel, size: 20, floor: 20 }).fits
    ? { ...plan, words }
    : plan;
}

function ribbon(pen: Pen, kind: string, y: number, { band, onBand, line }: Tones): ReactNode {
  const words = kind[0].toUpperCase() + kind.slice(1);
  const box = {
    x: 45,
    y: y - 10,
    width: 160,
    height: 20,
    size: 15,
    floor: 8,
    font: 'bold',
    colour: onBand,
    what: 'type',
  } as const;
  const { size, lines } = pen.fit(words, box);
  const half =
    Math.round(Math.max(...lines.flat().map(({ x, width }) => x + width)) * size * 0.5) + 8;
  return (
    <>
      <path
        d={`M${125 - half} ${y - 11}h${2 * half}l9 11-9 11h${-2 * half}l-9-11z`}
        fill={band}
        stroke={line}
        strokeWidth={2}
        strokeLinejoin="round"
      />
      {pen.text(words, box)}
    </>
  );
}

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
