// All that a printer is given of a game. The command reads it from files, and the page fetches it.
import type { Changes } from '../engine/changes.ts';
import type { Game } from '../engine/game.ts';
import type { CheckedLook } from '../faces/read-look.ts';
import type { Stock } from '../faces/stock.ts';
import { remember } from '../faces/type.ts';
import { tablesOf } from '../lab/playtests/tables.ts';
import type { Fonts } from './fonts.ts';
import { dataUrl } from './markup.ts';

export type Picture =
  { readonly href: string; readonly bytes: Uint8Array } | { readonly problem: string };

export interface Kit {
  readonly game: Game;
  readonly options: unknown;
  readonly stock: Stock;
  readonly look: CheckedLook;
  /** In Markdown. */
  readonly manual: string | undefined;
  readonly fonts: Fonts;
  /** By the names that cards and the rules page give. */
  readonly pictures: ReadonlyMap<string, Picture>;
}

/** The change of options that seats the most players, so that what is printed is enough for any table. */
export const fullTable = (game: Game): Changes => [...tablesOf(game).values()].at(-1) ?? {};

export function pictureOf({ pictures }: Kit, name: string) {
  const picture = pictures.get(name);
  return picture && 'href' in picture ? picture : undefined;
}

/** Gives the content of a drawing's picture as a URL. Any other address leads nowhere, so no other file is read. */
export function pictureUrls({ pictures }: Kit): (href: string) => string {
  const urls = new Map<string, string>();
  const found = [...pictures.values()].filter((picture) => 'href' in picture);
  return (href) => {
    if (href.startsWith('data:')) return href;
    const picture = found.find((one) => one.href === href);
    return picture ? remember(urls, href, () => dataUrl(picture.bytes)) : '';
  };
}
