/** A drawing on a square of 24. Each part is a path. */
export interface IconShape {
  readonly colour: string;
  /** Filled with its colour, and outlined. */
  readonly body: string;
  /** Filled with white, and outlined. */
  readonly light?: string;
  /** Only stroked. */
  readonly lines?: string;
  /** Other words that mean it, between spaces. */
  readonly words?: string;
  /** Written on it, for a word that has no drawing. */
  readonly letter?: string;
}

export const disc = (x: number, y: number, radius: number) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 1 ${2 * radius} 0a${radius} ${radius} 0 1 1 ${-2 * radius} 0z`;

export const dot = (x: number, y: number) => disc(x, y, 0.4);
