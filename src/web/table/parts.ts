// How each declared part is shown: as a pile or spread out, how large, and with whom.
import type { Faces, PieceFace } from '../../faces/faces.ts';
import type { Layout } from '../../tabletop/shown/layout.ts';
import type {
  BoardEntry,
  DiceEntry,
  Manifest,
  PartEntry,
  ZoneEntry,
} from '../../tabletop/shown/manifest.ts';
import { capital, spaced } from '../../tabletop/words.ts';

/** A row that nobody chooses from, and that grows beyond this, is a pile. */
const MOST_SPREAD = 12;
const HEAP = /^(discard|scrap|trash|grave|waste|used|spent|removed|exile|taken|won|burn)/;
const CARD_RATIO = 1.4;

export interface ZonePart {
  readonly kind: 'pile' | 'row' | 'hand';
  readonly entry: ZoneEntry;
  readonly ratio: number;
  readonly isTokens: boolean;
  /** Whether alike pieces lie as one, with their number. */
  readonly isGrouped: boolean;
  /** How many pieces it has room for side by side. */
  readonly slots: number;
}

export interface BoardPart {
  readonly kind: 'board';
  readonly entry: BoardEntry;
  /** Boards of tokens that lie over it, cell for cell. */
  readonly overlays: readonly BoardEntry[];
}

export type Part = ZonePart | BoardPart | { readonly kind: 'dice'; readonly entry: DiceEntry };

export class Parts {
  private readonly all: readonly Part[];

  constructor(
    readonly manifest: Manifest,
    readonly faces: Faces,
    readonly layout: Layout,
  ) {
    const { zones, boards, dice } = manifest;
    const shown = boards.filter((board) => this.shows(board));
    const baseOf = (board: BoardEntry) =>
      layout.rows?.flat().includes(board.name)
        ? undefined
        : shown.find((base) => liesOver(board, base));
    this.all = [
      ...shown.flatMap((entry): Part[] =>
        baseOf(entry)
          ? []
          : [{ kind: 'board', entry, overlays: shown.filter((one) => baseOf(one) === entry) }],
      ),
      ...zones.filter((zone) => this.shows(zone)).map((zone) => this.zonePart(zone)),
      ...dice.filter((cup) => this.shows(cup)).map((entry): Part => ({ kind: 'dice', entry })),
    ];
  }

  /** With no seat, the shared ones. */
  of(seat: number | undefined): Part[] {
    return this.all.filter(({ entry }) => entry.seat === seat);
  }

  /** The hand that this seat holds as a fan, when it is the nearest. */
  fanOf(seat: number): ZonePart | undefined {
    const hands = this.of(seat).filter((part) => part.kind === 'hand');
    const worth = ({ entry, isTokens }: ZonePart) =>
      Number(entry.isChosenFrom) * 2 + Number(!isTokens);
    return hands
      .filter(isZone)
      .sort((a, b) => worth(b) - worth(a) || b.entry.most - a.entry.most)
      .at(0);
  }

  zone(key: string): ZonePart | undefined {
    return this.all.filter(isZone).find(({ entry }) => entry.key === key);
  }

  /** A piece that the viewer doesn't know has the back of its zone's `example`. */
  faceOf(piece: string | null, example: string | undefined): PieceFace {
    return this.faces.piece(piece ?? example ?? this.manifest.pieces[0].id);
  }

  countersOf(seat: number | undefined) {
    return this.manifest.counters.filter((one) => one.seat === seat && this.shows(one));
  }

  shows({ name }: Pick<PartEntry, 'name'>): boolean {
    return !this.layout.hidden?.includes(name);
  }

  /** What a part or an action is called. */
  label(name: string): string {
    const { labels = {} } = this.layout;
    return Object.hasOwn(labels, name) ? labels[name] : capital(spaced(name));
  }

  /** The names in the layout that are no part, action or phase. */
  strays(): string[] {
    const { zones, boards, counters, dice, data, actions, phases } = this.manifest;
    const known = [
      ...[zones, boards, counters, dice, data].flat().map(({ name }) => name),
      ...actions,
      ...phases,
    ];
    const { rows = [], piles = [], spread = [], hidden = [], labels = {} } = this.layout;
    return [...rows.flat(), ...piles, ...spread, ...hidden, ...Object.keys(labels)].filter(
      (name) => !known.includes(name),
    );
  }

  private zonePart(entry: ZoneEntry): ZonePart {
    const { example, most, mostKinds, holdsCards, isChosenFrom, seenBy, seat, isOrdered } = entry;
    const isTokens = example !== undefined && !holdsCards;
    const kind = this.kindOf(entry, isTokens);
    const isOpen =
      seat === undefined ? seenBy.length === this.manifest.seats : seenBy.includes(seat);
    const isSupply =
      kind === 'row' &&
      isChosenFrom &&
      (most > MOST_SPREAD || !isOrdered) &&
      most >= mostKinds * 1.5;
    const isGrouped = isOpen && kind !== 'pile' && (isTokens ? most > 1 : isSupply);
    const piece = example ?? this.manifest.pieces.at(0)?.id;
    const ratio = piece === undefined ? CARD_RATIO : this.faces.piece(piece).ratio;
    return {
      kind,
      entry,
      ratio,
      isTokens,
      isGrouped,
      slots: Math.max(1, isGrouped ? mostKinds : most),
    };
  }

  private kindOf(
    { kind, name, most, isChosenFrom, seenBy }: ZoneEntry,
    isTokens: boolean,
  ): ZonePart['kind'] {
    if (this.layout.piles?.includes(name)) return 'pile';
    if (kind === 'hand') return 'hand';
    if (this.layout.spread?.includes(name)) return 'row';
    if (kind !== 'row') return 'pile';
    if (isTokens || seenBy.length === 0) return 'row';
    return HEAP.test(name) || (most > MOST_SPREAD && !isChosenFrom) ? 'pile' : 'row';
  }
}

export const isZone = (part: Part): part is ZonePart =>
  part.kind !== 'board' && part.kind !== 'dice';

/** Whether a shared row holds about a card from each seat, so that it matters who played which. */
export function isTrick({ kind, entry }: ZonePart, { manifest }: Parts): boolean {
  return (
    kind === 'row' &&
    entry.seat === undefined &&
    !entry.isChosenFrom &&
    entry.most <= manifest.seats
  );
}

/** Tokens on a board of the same shape as one of tiles are taken to stand on those tiles. */
function liesOver(board: BoardEntry, base: BoardEntry): boolean {
  const shapeOf = ({ kind, seat, cells }: BoardEntry) =>
    [kind, seat, ...cells.map(({ name }) => name)].join();
  return !board.holdsCards && base.holdsCards && shapeOf(board) === shapeOf(base);
}
