/** For pictures that must not depend on the game's style sheets, such as the front page's. */
export const INK = '#1b1030';
export const CANVAS = '#fff3dc';
export const GOLD = '#ffcf40';
export const SEAT_COLOURS = ['#ff5f6d', '#35d0e6'] as const;
export const GLOVE_COLOURS = ['#ffcf40', '#8b6cff'] as const;
