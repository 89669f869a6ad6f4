/** Colours for cards that name none. White shows on all of them. */
export const PALETTE = [
  ...['#bd3d35', '#2a6cb8', '#35803f', '#b45c0d', '#7a4bb5', '#0f7a80'],
  ...['#b93878', '#454fae', '#66791c', '#8d5238', '#42688a', '#93358f'],
];

export const NAMED_COLOURS: Readonly<Record<string, string>> = {
  ...{ red: '#bf3b35', orange: '#d9741f', yellow: '#e0b422', green: '#3b874a', blue: '#2c6fb8' },
  ...{ purple: '#7450a8', violet: '#8557c2', pink: '#d65c93', brown: '#86573a', teal: '#14807f' },
  ...{ black: '#2b2c35', white: '#e4e0d5', grey: '#757a85', gray: '#757a85', gold: '#c2951f' },
  ...{ silver: '#a3a9b3', navy: '#27407a', cyan: '#2aa5bf', lime: '#86b52f', magenta: '#b53a94' },
};

/** `#rrggbb` for that, `#rgb` or a colour's English name. */
export function parseColour(text: string): string | undefined {
  const plain = text.trim().toLowerCase();
  if (Object.hasOwn(NAMED_COLOURS, plain)) return NAMED_COLOURS[plain];
  if (/^#?[\da-f]{6}$/.test(plain)) return `#${plain.slice(-6)}`;
  return /^#[\da-f]{3}$/.test(plain) ? plain.replace(/\w/g, '$&$&') : undefined;
}

const channels = (colour: string) => [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));

/** `share` of the way from one colour to the other. */
export function blend(from: string, to: string, share: number): string {
  const ends = channels(to);
  const mixed = channels(from).map((start, at) => Math.round(start + (ends[at] - start) * share));
  return `#${mixed.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

function luminance(colour: string): number {
  const [red, green, blue] = channels(colour)
    .map((value) => value / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** WCAG's ratio, from 1 to 21. */
export function contrast(one: string, other: string): number {
  const [dark, light] = [luminance(one), luminance(other)].sort((a, b) => a - b);
  return (light + 0.05) / (dark + 0.05);
}

export const WHITE = '#ffffff';
export const NIGHT = '#15121f';

export const readableOn = (ground: string) =>
  contrast(ground, WHITE) >= contrast(ground, NIGHT) ? WHITE : NIGHT;

/** The colour, darkened until white shows on it. */
export function deepened(colour: string, ratio = 4.5): string {
  let deep = colour;
  while (contrast(deep, WHITE) < ratio) deep = blend(deep, NIGHT, 0.08);
  return deep;
}
