// Where things stand on the stage, in pixels.
export const CARD_RATIO = 1.42;
export const TILE_GAP = 2;

export interface Row {
  readonly y: number;
  readonly width: number;
  readonly scale: number;
}

export interface Geometry {
  readonly wide: boolean;
  readonly centre: number;
  /** The width of a card in the hand. */
  readonly card: number;
  /** The side of a card that is cut down to a square, in a hand of two rows. */
  readonly tile: number;
  readonly hand: Row;
  readonly plan: Row;
  /** Where the fighters' feet are, and the side of the square that each is drawn in. */
  readonly floor: number;
  readonly figure: number;
}

/** On a tall screen the energy gauge and the buttons take this much below the hand. */
const CONTROLS_HEIGHT = 56;
/** A card needs this width for its words. */
const LEAST_CARD = 72;
const TILES_ACROSS = 5;

/** On a wide screen the plan lies between the fighters, and on a tall one below them. */
export function geometryOf(width: number, height: number): Geometry {
  const centre = width / 2;
  if (width > height * 1.15) {
    const card = Math.max(LEAST_CARD, Math.min(height * 0.186, width * 0.125));
    return {
      wide: true,
      centre,
      card,
      tile: card,
      hand: { y: height - card * 0.94, width: Math.min(width * 0.7, width - card * 3.8), scale: 1 },
      plan: { y: height * 0.42, width: width * 0.44, scale: 0.86 },
      floor: height * 0.685,
      figure: Math.min(height * 0.56, width * 0.3),
    };
  }
  const card = Math.max(LEAST_CARD, Math.min(width * 0.265, height * 0.138));
  const tile = Math.min(card, (width - 8) / TILES_ACROSS - TILE_GAP, height * 0.15);
  const halfHand = Math.max(card * 0.82, tile + TILE_GAP);
  const handY = height - CONTROLS_HEIGHT - halfHand;
  const planY = handY - halfHand - card * 0.9;
  const floor = planY - card * (height < 520 ? 0.74 : 1.04);
  return {
    wide: false,
    centre,
    card,
    tile,
    hand: { y: handY, width: width - card * 0.3, scale: 1 },
    plan: { y: planY, width: width - 40, scale: 0.82 },
    floor,
    figure: Math.min(width * 0.54, floor * 0.78),
  };
}
