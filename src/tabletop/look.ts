// How an author changes what a game looks like. It lies apart from the rules, so bots never learn again for it.
import type { ReactNode } from 'react';
import type { Layout } from './shown/layout.ts';

export type ThemeName = 'felt' | 'sea' | 'night' | 'wine' | 'walnut' | 'slate' | 'linen';
export type SizeName = 'poker' | 'bridge' | 'euro' | 'mini' | 'tarot' | 'square';

/** What a face shows. */
export interface CardFields {
  readonly name: string;
  readonly cost?: string | number;
  readonly text?: string;
  readonly flavour?: string;
  readonly type?: string;
  readonly suit?: string;
  readonly rank?: string | number;
  readonly points?: string | number;
  readonly colour?: string;
  /** A PNG or JPEG file, by its path from the rules. */
  readonly picture?: string;
  /** The word whose icon is its emblem. */
  readonly icon?: string;
  /** Amounts by word, each shown with its icon. */
  readonly stats?: Readonly<Record<string, string | number | boolean>>;
}

export interface FaceProps {
  /** With its id, and all its cells as `row`. */
  readonly card: CardFields & {
    readonly id: string;
    readonly shape: NonNullable<ListedPiece['shape']>;
    readonly row: Readonly<Record<string, unknown>>;
  };
  readonly width: number;
  readonly height: number;
  readonly detail: 'full' | 'small';
  /** Whether it is being printed with as little ink as may be. */
  readonly savesInk: boolean;
  /** The standard face. */
  readonly children: ReactNode;
  /** Words with icon marks, fitted to a box. */
  readonly text: (words: string, box: TextBox) => ReactNode;
}

export interface TextBox {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** The size of the type, if there is room for it. */
  readonly size?: number;
  readonly colour?: string;
  readonly font?: 'title' | 'text' | 'bold' | 'italic';
  readonly align?: 'left' | 'centre';
}

/** Draws the inside of an `<svg>`. It is called once for each drawing, so it can't use hooks. */
export type Face = (props: FaceProps) => ReactNode;

/** A piece of a game in plain rules. Its other fields are read as a sheet's columns are. */
export interface ListedPiece {
  readonly name: string;
  readonly id?: string;
  readonly copies?: number;
  readonly shape?: 'card' | 'square' | 'hex' | 'token';
  /** Pieces of one deck share a back. */
  readonly deck?: string;
  readonly seat?: number;
  readonly [column: string]: unknown;
}

/** A board that the author draws. Its size, and the units of its drawing, are millimetres. */
export interface DrawnBoard {
  readonly name: string;
  readonly size: readonly [number, number];
  readonly draw: (props: Pick<FaceProps, 'width' | 'height' | 'savesInk' | 'text'>) => ReactNode;
}

export type ListedBoard = { readonly name: string } & (
  | DrawnBoard
  | { readonly columns: number; readonly rows: number }
  | { readonly radius: number }
  | { readonly length: number; readonly loops?: boolean }
  | { readonly links: Readonly<Record<string, readonly string[]>> }
);

type ByOptions<Value, Options> = Value | ((options: Options) => Value);

export interface Look<Options = Record<string, unknown>> {
  readonly tagline?: string;
  readonly theme?:
    | ThemeName
    | ({ readonly base?: ThemeName; readonly seats?: readonly string[] } & {
        readonly [Part in 'table' | 'onTable' | 'accent' | 'onAccent' | 'paper' | 'ink']?: string;
      });
  /** Which column is what, where its heading doesn't say. `false` shows none. */
  readonly columns?: {
    readonly [Field in Exclude<keyof CardFields, 'stats'>]?: string | false;
  } & { readonly stats?: readonly string[] };
  /** By a suit, a type or a card's name. */
  readonly colours?: Readonly<Record<string, string>>;
  /** By word: the name of a standard icon, or a path on a square of 24. */
  readonly icons?: Readonly<
    Record<string, string | { readonly path: string; readonly colour?: string }>
  >;
  /** A name, or the width and height in millimetres. */
  readonly size?: SizeName | readonly [number, number];
  /** A TTF or OTF file, by its path from the rules: one for everything, or one for each use. */
  readonly font?: string | { readonly [Use in NonNullable<TextBox['font']>]?: string };
  readonly layout?: Layout;
  /** By id: fields to change, or a face of its own. */
  readonly cards?: Readonly<Record<string, Partial<CardFields> | Face>>;
  /** The face of every piece that has none in `cards`. */
  readonly face?: Face;
  /** What else there is to print, as of a game in plain rules. */
  readonly pieces?: ByOptions<readonly ListedPiece[], Options>;
  /** What each player keeps count of. Each gets a track on paper. */
  readonly counters?: readonly string[];
  readonly boards?: ByOptions<readonly ListedBoard[], Options>;
}

/** The default export of `look.ts`, beside the rules. It is checked when it is loaded. */
export function defineLook<Options = Record<string, unknown>>(look: Look<Options>): Look<Options> {
  return look;
}
