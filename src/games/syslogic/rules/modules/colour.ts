import { COLOURS } from '../../content/home.ts';
import { text } from '../../content/text.ts';
import { EAST, NORTH, SOUTH, WEST, type Module } from '../module.ts';
import { signalOf } from '../signal.ts';

const REACH = 0.22;

export const colour: Module = {
  family: 'sensor',
  name: text('Colour', 'Farbe'),
  about: text('Sees the colour of the sock in front of it.', 'Sieht die Farbe der Socke vor sich.'),
  colour: '#bfe3f5',
  glyph: 'M2 18a10 11 0 0 1 20 0M6 18a6 7 0 0 1 12 0M10 18a2 3 0 0 1 4 0',
  outputs: [
    { id: 'red', side: NORTH, about: text('On for red (dots)', 'An bei Rot (Punkte)') },
    { id: 'green', side: SOUTH, about: text('On for green (zigzag)', 'An bei Grün (Zickzack)') },
    { id: 'blue', side: EAST, about: text('On for blue (stripes)', 'An bei Blau (Streifen)') },
    { id: 'yellow', side: WEST, about: text('On for yellow (plain)', 'An bei Gelb (einfarbig)') },
  ],
  run({ world, body }) {
    const seen = world.socks.find(({ x }) => Math.abs(x - body.x) < REACH);
    return COLOURS.map((one) => signalOf(one === seen?.colour));
  },
};
