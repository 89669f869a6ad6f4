// Every fighter's deck, with the pictures that the cards have on screen.
import type { ReactNode } from 'react';
import { defineLook, type FaceProps } from '../../../tabletop/index.ts';
import { EFFECTS, type Effect, type Effects } from '../rules/designs.ts';
import { COPIES, FAMILIES, SLOTS, titleOf, type Family } from '../rules/kinds.ts';
import type { Options } from '../rules/options.ts';
import { CardArt } from '../view/art/card-art.tsx';
import { PATHS } from '../view/art/glyph.tsx';
import { lookOf, LOOKS } from '../view/art/looks.ts';
import { GOLD, INK, PAPER } from '../view/art/palette.ts';
import { effectsOf, phrase } from '../view/wording.ts';

/** The frame, and the ground of the picture. */
const COLOURS: Readonly<Record<Family, readonly [string, string]>> = {
  melee: ['#b92f1c', '#ee8a68'],
  range: ['#1f5c9e', '#7db6e0'],
  special: ['#1c6e55', '#7cc7a4'],
  super: ['#62308f', '#f0b23c'],
};

/** On the rules page, `{draw}` would give the option of that name. */
export const markOf = (effect: Effect) => (effect === 'draw' ? 'drawing' : effect);

export const wordsOf = (effects: Effects) =>
  effectsOf(effects).map((effect) => `{${markOf(effect)}} ${phrase(effect, effects[effect])}`);

function face({ card, width, height, savesInk, text }: FaceProps): ReactNode {
  const kind = Number(card.row.kind);
  const [frame, ground] = savesInk ? ['#ffffff', '#ffffff'] : COLOURS[FAMILIES[kind]];
  const onFrame = savesInk ? INK : PAPER;
  const art = { x: 13, y: 50, width: width - 26, height: height * 0.43 };
  const foot = art.y + art.height;
  const effects = { x: 13, y: foot + 36, width: art.width, height: height - foot - 54 };
  return (
    <>
      <rect width={width} height={height} rx={14} fill={savesInk ? frame : INK} />
      <rect x={6} y={6} width={width - 12} height={height - 12} rx={10} fill={frame} stroke={INK} />
      <rect {...art} fill={ground} />
      <svg {...art}>
        <CardArt look={Object.values(LOOKS)[Number(card.row.body)]} kind={kind} />
      </svg>
      <rect {...art} y={foot} height={36} fill={savesInk ? frame : INK} stroke={INK} />
      <rect {...effects} fill={savesInk ? frame : PAPER} />
      {text(`${card.type}`, {
        x: 68,
        y: 10,
        width: 116,
        height: 38,
        size: 28,
        font: 'title',
        align: 'left',
        colour: onFrame,
      })}
      {text(String(card.row.fighter), {
        x: 184,
        y: 12,
        width: 54,
        height: 34,
        size: 17,
        font: 'italic',
        colour: onFrame,
      })}
      {text(card.name, {
        x: 20,
        y: foot + 2,
        width: width - 40,
        height: 32,
        size: 25,
        font: 'bold',
        colour: onFrame,
      })}
      {text(card.text ?? '', {
        ...effects,
        y: effects.y + 3,
        height: effects.height - 6,
        size: 28,
        font: 'bold',
        colour: INK,
      })}
      <circle
        cx={35}
        cy={35}
        r={26}
        fill={savesInk ? frame : GOLD}
        stroke={INK}
        strokeWidth={3.5}
      />
      {text(String(card.cost ?? 0), {
        x: 14,
        y: 13,
        width: 42,
        height: 44,
        size: 38,
        font: 'bold',
        colour: INK,
      })}
    </>
  );
}

const GLYPH_COLOURS: Partial<Record<Effect, string>> = {
  ...{ burn: '#e8591c', damage: '#e0473a', heal: '#e0473a', guard: '#3d94d6', parry: '#3d94d6' },
  ...{ dodge: '#3d94d6', drain: '#d9920f', charge: '#d9920f', stun: '#d9920f' },
};

export const look = defineLook<Options>({
  face,
  icons: Object.fromEntries(
    EFFECTS.map((effect) => [
      markOf(effect),
      { path: PATHS[effect], colour: GLYPH_COLOURS[effect] },
    ]),
  ),
  columns: { type: 'type', stats: [] },
  colours: Object.fromEntries(SLOTS.map((slot) => [titleOf(slot), INK])),
  counters: ['health', 'energy', 'burn', 'charge'],
  pieces(options) {
    // Two players with the same fighter need a deck each.
    const decks = (id: string) => Math.max(1, options.fighters.filter((one) => one === id).length);
    return Object.entries(options.cards).flatMap(([id, fighter]) => {
      const body = Object.values(LOOKS).findIndex(
        ({ build }) => build === lookOf(options, id).build,
      );
      return SLOTS.map((slot, kind) => ({
        ...{
          id: `${id}-${slot}`,
          name: fighter[slot].name,
          cost: fighter[slot].cost,
          kind,
          body,
          fighter: fighter.name,
        },
        ...{
          type: titleOf(slot),
          text: wordsOf(fighter[slot]).join('\n'),
          deck: fighter.name,
          copies: COPIES[kind] * decks(id),
        },
      }));
    });
  },
});
