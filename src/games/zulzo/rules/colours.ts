/** In their order round the wheel. */
export const COLOURS = ['red', 'yellow', 'green', 'cyan', 'blue', 'magenta'] as const;
export type Colour = (typeof COLOURS)[number];

export function opposite(colour: Colour): Colour {
  return COLOURS[(COLOURS.indexOf(colour) + COLOURS.length / 2) % COLOURS.length];
}
