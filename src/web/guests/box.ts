// An author's game as it looks: its faces, its layout and its rules page.
import { createElement, type ReactNode } from 'react';
import { digestText } from '../../engine/digest.ts';
import type { Game } from '../../engine/game.ts';
import type { Guest } from '../../engine/online/lineup.ts';
import type { Theme } from '../../faces/faces.ts';
import { withListed } from '../../faces/listed.ts';
import { makeFaces, type GameFaces } from '../../faces/make-faces.tsx';
import { stockOf } from '../../faces/stock.ts';
import { canvasType, FAMILIES, FONT_USES, remember, type Type } from '../../faces/type.ts';
import type { Layout } from '../../tabletop/shown/layout.ts';
import { loadContents, STANDARD_FONTS, type Contents } from './contents.ts';

export interface Box {
  /** The same options give the same object. */
  facesFor(options: unknown): GameFaces;
  readonly layout: Layout;
  readonly tagline?: string;
  readonly theme: Theme;
  /** The game's `rules.md`, if it has one. */
  readonly Manual?: (props: { readonly options: unknown }) => ReactNode;
}

/** Tuning makes new options at every change. */
const MOST_KEPT = 8;

export async function loadBox(guest: Guest, game: Game): Promise<Box> {
  const contents = await loadContents(guest);
  const { look, manual, urlOf } = contents;
  const [type, page] = await Promise.all([
    loadType(contents),
    manual ? import('./manual.tsx') : undefined,
  ]);
  const byContent = new Map<string, GameFaces>();
  let last: { options: unknown; faces: GameFaces } | undefined;

  function facesFor(options: unknown): GameFaces {
    if (last && last.options === options) return last.faces;
    if (byContent.size > MOST_KEPT) byContent.clear();
    const faces = remember(byContent, JSON.stringify(options), () => {
      const stock = withListed(stockOf(game, options), look, options);
      return makeFaces({ title: game.title, stock, look, type, hrefOf: urlOf });
    });
    last = { options, faces };
    return faces;
  }

  return {
    ...{ facesFor, layout: look.layout ?? {}, tagline: look.tagline, theme: look.theme },
    Manual:
      page &&
      (({ options }) =>
        createElement(page.Manual, {
          markdown: manual ?? '',
          options,
          faces: facesFor(options),
          urlOf,
        })),
  };
}

const loads = new Map<string, Promise<unknown>>();

/** A font that fails leaves the browser's own, by which text is then measured too. */
const addFont = (family: string, url: string) =>
  remember(loads, family, () =>
    new FontFace(family, `url("${url}")`)
      .load()
      .then((font) => document.fonts.add(font), console.warn),
  );

async function loadType({ look, urlOf }: Contents): Promise<Type> {
  const families = { ...FAMILIES };
  const loading = FONT_USES.flatMap((use) => {
    const url = urlOf(look.fonts[use] ?? '');
    const own = url ? [[`Playbench Own${digestText(url)}`, url]] : [];
    const fonts = [...own, [FAMILIES[use], STANDARD_FONTS[use]]];
    families[use] = `${fonts.map(([family]) => `"${family}"`).join(', ')}, sans-serif`;
    return fonts.map(([family, source]) => addFont(family, source));
  });
  await Promise.all(loading);
  return canvasType((use) => ({ fontFamily: families[use] }));
}
