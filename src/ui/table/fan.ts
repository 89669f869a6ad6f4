/** Where the middle of a piece lies, in pixels from its zone's corner. */
export interface Spot {
  readonly x: number;
  readonly y: number;
  /** In degrees. */
  readonly turn: number;
  readonly width: number;
  /** Grows or shrinks it with all that is on it, which can be eased where a width can't. */
  readonly scale?: number;
}

export interface Fan {
  /** The middle of the whole fan. */
  readonly x: number;
  readonly y: number;
  /** The room for it, and the width of one card. */
  readonly room: number;
  readonly card: number;
  /** The widest step from card to card, in widths of a card. */
  readonly step: number;
  /** From 0 for a straight row to 1 for a hand. */
  readonly bend?: number;
  /** Several rows lie straight, this many pixels apart. */
  readonly rows?: number;
  readonly rowStep?: number;
}

const EDGE_TURN = 9;
const EDGE_DROP = 0.16;

/** The spots of so many cards, from the left. They overlap as much as the room asks. */
export function fanOut(count: number, fan: Fan): Spot[] {
  const { room, card, rows = 1, rowStep = 0 } = fan;
  const perRow = Math.ceil(count / rows);
  const usedRows = Math.ceil(count / perRow);
  const step = Math.max(0, Math.min(card * fan.step, (room - card) / Math.max(1, perRow - 1)));
  return Array.from({ length: count }, (_, place) => {
    const row = Math.floor(place / perRow);
    const inRow = Math.min(perRow, count - row * perRow);
    const across = ((place % perRow) - (inRow - 1) / 2) * step;
    const bend = rows === 1 ? ((fan.bend ?? 0) * 2 * across) / room : 0;
    return {
      x: fan.x + across,
      y: fan.y + (row - (usedRows - 1) / 2) * rowStep + bend * bend * card * EDGE_DROP,
      turn: bend * EDGE_TURN,
      width: card,
    };
  });
}

/** How many rows so many cards need for `least` pixels of each to be in sight. */
export function rowsFor(count: number, room: number, card: number, least: number): number {
  const perRow = Math.max(1, Math.floor((room - card) / least) + 1);
  return Math.max(1, Math.ceil(count / perRow));
}
