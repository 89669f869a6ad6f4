// The powers of every deck, the board, and enough marks to fill it.
import type { ReactNode } from 'react';
import { defineLook, type FaceProps } from '../../../tabletop/index.ts';
import { SEAT_LETTERS } from '../rules/describe.ts';
import { optionsSchema, type Options } from '../rules/options.ts';
import { layTable } from '../rules/table.ts';
import { CardArt } from '../view/art/card-art.tsx';
import { CANVAS, GOLD, INK } from '../view/art/palette.ts';
import { board, SIDE } from './board.tsx';

const DECK_COLOURS = new Map(
  Object.entries({ damage: '#bf3524', board: '#8438c4', defence: '#2260c4', tempo: '#0d7a62' }),
);
const SEAT_COLOURS = ['#dc2445', '#0878a8'];
const MARKS = ['M78 78l94 94m0-94l-94 94', 'M125 69a56 56 0 1 0 .1 0'];
/** Half of the 81 cells, and a few for turns that come twice. */
const MARKS_EACH = 44;
/** The effects that leave something on the board. */
const LASTING = ['ward', 'bounty', 'anchor'];

const effectsSchema = optionsSchema.shape.powers.unwrap().valueType.shape.effects;

function power({ card, width, height, savesInk, text }: FaceProps): ReactNode {
  const colour = savesInk ? '#ffffff' : card.colour;
  const art = {
    x: 16,
    y: 58,
    width: width - 32,
    height: Math.min(((width - 32) * 76) / 120, height * 0.4),
  };
  const foot = art.y + art.height;
  const panel = { ...art, y: foot, height: height - foot - 20 };
  const uses = Number(card.row.uses);
  const pitch = Math.min(34, 190 / Math.max(1, uses));
  return (
    <>
      <rect width={width} height={height} rx={14} fill={savesInk ? colour : INK} />
      <rect
        x={7}
        y={7}
        width={width - 14}
        height={height - 14}
        rx={10}
        fill={colour}
        stroke={INK}
      />
      {text(card.name, {
        x: 16,
        y: 12,
        width: art.width,
        height: 42,
        size: 34,
        font: 'title',
        colour: savesInk ? INK : '#ffffff',
      })}
      <rect {...art} fill="#ffffff" fillOpacity={0.25} />
      <svg {...art}>
        <CardArt
          power={{ id: String(card.row.power), effects: effectsSchema.parse(card.row.workings) }}
        />
      </svg>
      <rect {...art} fill="none" stroke={INK} strokeWidth={3} />
      <rect {...panel} fill={savesInk ? colour : CANVAS} stroke={INK} strokeWidth={3} />
      {Array.from({ length: uses }, (_, use) => (
        <path
          key={use}
          d={`M${width / 2 + (use - (uses - 1) / 2) * pitch} ${foot - 13}l13 13-13 13-13-13z`}
          fill={GOLD}
          stroke={INK}
          strokeWidth={3}
        />
      ))}
      {text(card.text ?? '', {
        x: 24,
        y: foot + 16,
        width: width - 48,
        height: panel.height - 38,
        size: 22,
        colour: INK,
      })}
      {text(`${card.type} deck`, {
        x: 24,
        y: height - 41,
        width: width - 48,
        height: 18,
        size: 13,
        font: 'italic',
        colour: INK,
      })}
    </>
  );
}

function face(props: FaceProps): ReactNode {
  const { card, savesInk, children } = props;
  if (card.shape === 'card') return power(props);
  const seat = SEAT_LETTERS.findIndex((letter) => letter === card.name);
  if (seat < 0) return children;
  return (
    <g stroke={SEAT_COLOURS[seat]} strokeLinecap="round">
      <rect
        x={4}
        y={4}
        width={242}
        height={242}
        rx={24}
        fill={savesInk ? 'none' : CANVAS}
        strokeWidth={4}
      />
      <path d={MARKS[seat]} fill="none" strokeWidth={30} />
    </g>
  );
}

export const look = defineLook<Options>({
  face,
  theme: { seats: SEAT_COLOURS },
  icons: { ward: 'shield', bounty: 'coin' },
  counters: ['health'],
  boards: [{ name: 'The board', size: [SIDE, SIDE], draw: board }],
  pieces(options) {
    const { powers, classic } = layTable(options);
    const marks = SEAT_LETTERS.map((name, seat) => ({
      name,
      seat,
      shape: 'token' as const,
      copies: MARKS_EACH,
    }));
    if (classic) return marks;
    const cards = Object.entries(options.library).flatMap(([deck, { name: type, powers: ids }]) =>
      powers
        .filter(({ id }) => ids.includes(id))
        .map(({ id, name, text, uses, effects }) => ({
          ...{ id: `${deck}-${id}`, name, text, type, uses, power: id, workings: effects },
          colour: DECK_COLOURS.get(deck) ?? '#86601a',
          copies: Math.max(1, options.decks.filter((one) => one === deck).length),
        })),
    );
    const reminders = LASTING.flatMap((name) => {
      const leaving = powers.filter(({ effects }) => effects.some(({ type }) => type === name));
      // One more than their uses, for the power that is free.
      const copies = leaving.reduce((sum, { uses }) => sum + uses, Math.min(1, leaving.length));
      return SEAT_LETTERS.map((_, seat) => ({ name, seat, shape: 'token' as const, copies }));
    });
    return [...cards, ...marks, ...reminders];
  },
});
