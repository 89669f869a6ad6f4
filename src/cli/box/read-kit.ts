import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { loadPrinted } from '../../catalogue/printed.ts';
import type { Game } from '../../engine/game.ts';
import { readLook } from '../../faces/read-look.ts';
import { stockOf } from '../../faces/stock.ts';
import { Fonts } from '../../printing/fonts.ts';
import type { Kit } from '../../printing/kit.ts';
import { openPicture } from '../../printing/pdf.ts';
import { Pictures, type Picture } from '../../printing/pictures.ts';
import { isBuiltIn } from '../load-game.ts';
import type { OwnFile } from './own-files.ts';
import { readBox } from './read-box.ts';

const FONTS = new URL('src/faces/fonts/', import.meta.resolve('playbench/package.json'));

async function builtInBox(id: string, options: unknown) {
  const printed = await loadPrinted(id);
  const look = readLook(printed?.look ?? {});
  return { look, manual: printed?.manual(options), files: new Map<string, OwnFile>() };
}

export async function readKit(game: Game, location: string, options: unknown): Promise<Kit> {
  const stock = stockOf(game, options);
  const { look, manual, files } = isBuiltIn(location)
    ? await builtInBox(location, options)
    : await readBox(fileURLToPath(location), { stock, options }, new Set());
  const fonts = new Fonts((use) => {
    const name = look.fonts[use];
    const file = files.get(name ?? '');
    if (file && 'bytes' in file) return { name, bytes: file.bytes };
    return { name: undefined, bytes: readFileSync(new URL(`${use}.woff2`, FONTS)) };
  });
  const pictures = new Map<string, Picture>(
    [...files]
      .filter(([name]) => !Object.values(look.fonts).includes(name))
      .map(([name, file], at) => [
        name,
        'bytes' in file ? openPicture(`picture-${at}`, file.bytes) : file,
      ]),
  );
  return { game, options, stock, look, manual, fonts, pictures: new Pictures(pictures) };
}
