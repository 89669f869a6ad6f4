// Pictures for Tabletop Simulator and its kin: each deck as grids of faces, and everything else by itself.
import type { ReactNode } from 'react';
import { idOfName } from '../engine/sheets/ids.ts';
import { times } from '../faces/draw/paths.ts';
import { all, whole } from '../faces/draw/pen.tsx';
import type { Job } from './job.tsx';
import { dataUrl, markupOf } from './markup.ts';
import { cutoutOf, isOrdinary, type Side } from './pages/cutouts.tsx';
import { inRuns } from './pages/page.tsx';

/** Makes a PNG of an SVG file, which holds its pictures. */
export type Rasterise = (svg: string, width: number, height: number) => Promise<Uint8Array>;

/** What to type into the simulator's Custom Deck: `width` and `height` count cards. */
export interface DeckImage {
  readonly face: string;
  readonly back: string;
  readonly width: number;
  readonly height: number;
  readonly number: number;
  /** In the grid's order. */
  readonly cards: readonly string[];
}

/** The simulator's limits. It keeps a grid's last place for the picture of a hidden card. */
const [MOST_PIXELS, MOST_COLUMNS, MOST_ROWS] = [4096, 10, 7];
const [CARD_PIXELS, PIXELS_A_MILLIMETRE] = [400, 10];

export const DECK_LIST = 'decks.json';

export async function deckImages(
  { kit, faces, pieces, posters, dice, size }: Job,
  rasterise: Rasterise,
) {
  const files = new Map<string, Uint8Array>();
  const { pictures } = kit;
  function render(drawing: ReactNode, width: number, height: number): Promise<Uint8Array> {
    const inside = pictures
      .upright(markupOf(drawing))
      .replace(
        /(<image [^>]*?href=")([^"]*)/g,
        (_, start: string, href: string) => start + pictures.contentOf(href),
      );
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${inside}</svg>`;
    return rasterise(svg, width, height);
  }
  async function add(
    title: string,
    drawing: ReactNode,
    width: number,
    height: number,
  ): Promise<string> {
    const stem = idOfName(title).slice(0, 80) || 'piece';
    let name = `${stem}.png`;
    for (let copy = 2; files.has(name); copy++) name = `${stem}-${copy}.png`;
    files.set(name, await render(drawing, Math.round(width), Math.round(height)));
    return name;
  }

  const [width, height] = [CARD_PIXELS, Math.round((CARD_PIXELS * size[1]) / size[0])];
  const squared = ({ drawing, edge }: Side) => (
    <>
      <rect width={width} height={height} fill={edge} />
      {drawing}
    </>
  );
  const cards = pieces.filter(({ shape }) => shape === 'card');
  const decks: DeckImage[] = [];
  for (const deck of new Set(cards.map((card) => card.deck))) {
    const copies: { name: string; href: string }[] = [];
    let back: ReactNode;
    for (const card of cards.filter((one) => one.deck === deck)) {
      const cutout = cutoutOf(faces, card, size[0]);
      const href = dataUrl(await render(squared(cutout.front), width, height));
      copies.push(...times(card.copies, () => ({ name: card.card.name, href })));
      back = cutout.back && squared(cutout.back);
    }
    const backName = await add(`${deck} back`, back, width, height);
    const hidden = dataUrl(await render(back, width, height));
    const most = MOST_COLUMNS * Math.min(MOST_ROWS, Math.floor(MOST_PIXELS / height)) - 1;
    for (const [at, run] of inRuns(copies, most).entries()) {
      const columns = Math.min(MOST_COLUMNS, Math.max(2, Math.ceil((run.length + 1) / 2)));
      const rows = Math.max(2, Math.ceil((run.length + 1) / columns));
      const cells = times(columns * rows, (cell) => {
        const href = cell === columns * rows - 1 ? hidden : run.at(cell)?.href;
        return (
          href && (
            <image
              {...{ href, width, height }}
              x={(cell % columns) * width}
              y={Math.floor(cell / columns) * height}
            />
          )
        );
      });
      const face = await add(
        `${deck} ${at + 1}`,
        whole(columns * width, rows * height, all(cells)),
        columns * width,
        rows * height,
      );
      decks.push({
        face,
        back: backName,
        width: columns,
        height: rows,
        number: run.length,
        cards: run.map(({ name }) => name),
      });
    }
  }

  const others: { name: string; file: string; copies: number }[] = [];
  for (const piece of pieces.filter(({ shape }) => shape !== 'card')) {
    const {
      front,
      size: [across, down],
    } = cutoutOf(faces, piece, size[0]);
    const file = await add(
      piece.id,
      front.drawing,
      across * PIXELS_A_MILLIMETRE,
      down * PIXELS_A_MILLIMETRE,
    );
    others.push({ name: piece.card.name, file, copies: piece.copies });
  }
  for (const {
    name,
    size: [across, down],
    drawing,
  } of posters) {
    const scale = Math.min(PIXELS_A_MILLIMETRE, MOST_PIXELS / Math.max(across, down));
    others.push({
      name,
      file: await add(`board ${name}`, drawing, across * scale, down * scale),
      copies: 1,
    });
  }
  for (const side of new Set(
    dice.filter((cup) => !isOrdinary(cup)).flatMap(({ sides }) => sides),
  )) {
    others.push({
      name: String(side),
      file: await add(`die ${side}`, faces.die(side), 256, 256),
      copies: 1,
    });
  }
  files.set(DECK_LIST, new TextEncoder().encode(`${JSON.stringify({ decks, others }, null, 2)}\n`));
  return { files, decks };
}
