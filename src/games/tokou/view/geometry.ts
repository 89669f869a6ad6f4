// Where things stand on the stage, in pixels.
export const CARD_RATIO = 1.42;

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
  readonly hand: Row;
  readonly plan: Row;
  /** Where the fighters' feet are, and the side of the square that each is drawn in. */
  readonly floor: number;
  readonly figure: number;
}

/** On a tall screen the energy gauge and the buttons take this much below the hand. */
const CONTROLS_HEIGHT = 66;

/** On a wide screen the plan lies between the fighters, and on a tall one below them. */
export function geometryOf(width: number, height: number): Geometry {
  const centre = width / 2;
  if (width > height * 1.15) {
    const card = Math.min(height * 0.186, width * 0.125);
    return {
      wide: true,
      centre,
      card,
      hand: { y: height - card * 0.84, width: width * 0.64, scale: 1 },
      plan: { y: height * 0.42, width: width * 0.44, scale: 0.86 },
      floor: height * 0.685,
      figure: Math.min(height * 0.56, width * 0.3),
    };
  }
  const card = Math.min(width * 0.265, height * 0.138);
  const handY = height - CONTROLS_HEIGHT - card * 0.82;
  const planY = handY - card * 1.78;
  const floor = planY - card * 1.04;
  return {
    wide: false,
    centre,
    card,
    hand: { y: handY, width: width - card * 0.3, scale: 1 },
    plan: { y: planY, width: width - 40, scale: 0.82 },
    floor,
    figure: Math.min(width * 0.54, floor * 0.78),
  };
}
