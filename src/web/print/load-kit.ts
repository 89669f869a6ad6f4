import { loadPrinted } from '../../catalogue/printed.ts';
import type { Game } from '../../engine/game.ts';
import { readPieces } from '../../faces/fields.ts';
import { withListed } from '../../faces/listed.ts';
import { picturesOf, readManual } from '../../faces/manual.ts';
import { readLook } from '../../faces/read-look.ts';
import { stockOf } from '../../faces/stock.ts';
import { FONT_USES } from '../../faces/type.ts';
import { Fonts } from '../../printing/fonts.ts';
import type { Kit } from '../../printing/kit.ts';
import { Pictures } from '../../printing/pictures.ts';
import { fetchFile, loadContents, STANDARD_FONTS, type Contents } from '../guests/contents.ts';
import { guestOf } from '../lineup.ts';

const bytesAt = async (url: string) => new Uint8Array(await (await fetchFile(url)).arrayBuffer());

async function pictureAt(url: string) {
  const [{ openPicture }, bytes] = await Promise.all([
    import('../../printing/pdf.ts'),
    bytesAt(url),
  ]);
  return openPicture(url, bytes);
}

async function contentsOf({ id }: Game, options: unknown): Promise<Contents> {
  const guest = guestOf(id);
  if (guest) return loadContents(guest);
  const printed = await loadPrinted(id);
  return {
    look: readLook(printed?.look ?? {}),
    manual: printed?.manual(options),
    urlOf: () => undefined,
  };
}

/** It adds the fonts to the page too, for the preview. */
export async function loadKit(game: Game, options: unknown): Promise<Kit> {
  const { look, manual, urlOf } = await contentsOf(game, options);
  const stock = stockOf(game, options);
  const named = new Set([
    ...readPieces(withListed(stock, look, options), look).flatMap(({ card }) => card.picture ?? []),
    ...picturesOf(readManual(manual ?? '', options)),
  ]);
  const fetching = [...named].flatMap((name) => {
    const url = urlOf(name);
    return url ? pictureAt(url).then((picture) => [name, picture] as const) : [];
  });
  const [files, pictures] = await Promise.all([
    Promise.all(
      FONT_USES.map((use) => bytesAt(urlOf(look.fonts[use] ?? '') ?? STANDARD_FONTS[use])),
    ),
    Promise.all(fetching),
  ]);
  const fonts = new Fonts((use) => ({
    name: look.fonts[use],
    bytes: files[FONT_USES.indexOf(use)],
  }));
  for (const [at, { family }] of fonts.all.entries())
    document.fonts.add(await new FontFace(family, files[at]).load());
  return { game, options, stock, look, manual, fonts, pictures: new Pictures(new Map(pictures)) };
}
