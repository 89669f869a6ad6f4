import type { ReactNode } from 'react';
import { inWords } from '../../engine/fields.ts';
import { isGiven, type Design, type Stat } from '../design.ts';
import { MARK } from '../fit.ts';
import { statTabs } from './badges.tsx';
import { cornerMarks, corners, FRAME, framed, suitTab } from './frame.tsx';
import { WIDTH, type Box } from './paths.ts';
import type { Pen, Tones } from './pen.tsx';
import { scene } from './scene.tsx';

/** On a poker card, this is type of about seven points. */
const SMALLEST = 9.5;
const TAB = 30;
const TITLE_FOOT = 56;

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
