import type { ThemeName } from '../tabletop/look.ts';
import type { Theme } from './faces.ts';

const seats = [
  '#c23b33',
  '#2468b8',
  '#2b7a3f',
  '#a85f00',
  '#7a46b0',
  '#0d7680',
  '#b53779',
  '#59616e',
];
const stock = { paper: '#fbf5e6', ink: '#26202b', seats };

export const THEMES: Readonly<Record<ThemeName, Theme>> = {
  felt: { ...stock, table: '#1c4a3c', onTable: '#f3f1e2', accent: '#ffd166', onAccent: '#2a2008' },
  sea: { ...stock, table: '#12405a', onTable: '#ecf5f7', accent: '#ffcf70', onAccent: '#2a2008' },
  night: { ...stock, table: '#232447', onTable: '#efedfb', accent: '#ffc86b', onAccent: '#2a2008' },
  wine: { ...stock, table: '#4c1f2d', onTable: '#faeee9', accent: '#f5cd7a', onAccent: '#2a2008' },
  walnut: {
    ...stock,
    table: '#46301f',
    onTable: '#f9efdf',
    accent: '#ffd37a',
    onAccent: '#2a2008',
  },
  slate: { ...stock, table: '#2a303a', onTable: '#eef1f5', accent: '#7fe0d0', onAccent: '#08241f' },
  linen: { ...stock, table: '#e4d9c1', onTable: '#2e261c', accent: '#9c3a1c', onAccent: '#ffffff' },
};

/** Beyond the last, the colours come round again. */
export const seatColour = ({ seats }: Theme, seat: number) => seats[seat % seats.length];
