// A move is the text of an action and its choices so far: `attack`, `attack:archer`, `attack:archer:2`.
import { isList } from '../../engine/json.ts';
import { Space } from '../parts/board.ts';
import { isPiece, type Piece } from '../pieces.ts';
import type { Choice, Deed } from './deed.ts';

/** Paths are forgotten at this number, since a game may make new ones without end. */
const MOST_PATHS = 100_000;

/** An action with some of its choices made. */
export interface Path {
  readonly text: string;
  readonly deed: Deed;
  readonly chosen: readonly unknown[];
  /** The choice that comes next. A whole action has none. */
  readonly choice: Choice | undefined;
  readonly byKind: (Path | undefined)[];
  next: Map<unknown, Path> | undefined;
  /** The last listing that had it. */
  listing: number;
  /** Where a seat's statistics count it, or -1, once that has been worked out. */
  use: number | undefined;
}

export function nameOf(value: unknown): string {
  if (typeof value === 'number' && Number.isFinite(value)) return `${value}`;
  if (typeof value === 'string' && value !== '') return value.replace(/[\s:+]+/g, '-');
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (value instanceof Space) return value.name;
  if (isPiece(value)) return value.id;
  if (isList(value)) return value.map(nameOf).join('+') || 'none';
  throw new TypeError(
    `A choice is a number, word, piece or cell, or a list of those, not ${JSON.stringify(value)}`,
  );
}

/** Equal lists are one choice. */
function listKey(list: readonly unknown[]): string {
  return ` ${list.map((item) => (item instanceof Space ? item.key : nameOf(item))).join('+')}`;
}

/** Makes each path once, so that listing moves builds no text. */
export class Paths {
  roots: Path[] = [];
  private readonly byText = new Map<string, Path | undefined>();
  private size = 0;

  constructor(
    private readonly deeds: readonly Deed[],
    private readonly pieces: readonly Piece[],
  ) {
    this.clear();
  }

  /** Called between moves, when no path is held. */
  trim(): void {
    if (this.size > MOST_PATHS) this.clear();
  }

  /** A path that was made lately, if its text can mean nothing else. */
  known(text: string): Path | undefined {
    return this.byText.get(text);
  }

  after(path: Path, value: unknown): Path {
    const key = isList(value) ? listKey(value) : value;
    let found = path.next?.get(key);
    if (!found) {
      const kept = isList(value) ? Object.freeze([...value]) : value;
      found = this.make(`${path.text}:${nameOf(value)}`, path.deed, [...path.chosen, kept]);
      (path.next ??= new Map()).set(key, found);
    }
    return found;
  }

  afterKind(path: Path, kind: number): Path {
    return (path.byKind[kind] = this.after(path, this.pieces[kind]));
  }

  private clear(): void {
    this.byText.clear();
    this.size = 0;
    this.roots = this.deeds.map((deed) => this.make(deed.name, deed, []));
  }

  private make(joined: string, deed: Deed, chosen: readonly unknown[]): Path {
    // As a key it becomes the engine's one copy of that text, which compares at once.
    const [text] = Object.keys({ [joined]: true });
    const choice = deed.choices.at(chosen.length);
    const byKind = choice?.zone ? this.pieces.map(() => undefined) : [];
    const path = {
      text,
      deed,
      chosen,
      choice,
      byKind,
      next: undefined,
      listing: -1,
      use: undefined,
    };
    this.size++;
    // The cells of two seats' boards have the same names.
    this.byText.set(text, this.byText.has(text) ? undefined : path);
    return path;
  }
}
