import { text } from '../../content/text.ts';
import { EAST, type Module } from '../module.ts';
import { distance } from '../world/geometry.ts';

const RANGE = 1;

export const dirt: Module = {
  family: 'sensor',
  name: text('Dirt', 'Schmutz'),
  about: text('Sniffs for crumbs.', 'Schnüffelt nach Krümeln.'),
  colour: '#bfe3f5',
  glyph: 'M4 15l4-2 2 4-4 2zM11 5l5 1-1 5-5-2zM16 15l4 1-2 4-3-2zM5 7h.1M20 10h.1',
  outputs: [
    {
      id: 'out',
      side: EAST,
      about: text('On when a crumb is close enough to eat', 'An, wenn ein Krümel nah genug ist'),
    },
  ],
  run({ world, body }) {
    const nearest = Math.min(RANGE, ...world.crumbs.map((crumb) => distance(crumb, body)));
    return [1 - nearest / RANGE];
  },
};
