import { ROOMS } from '../../content/home.ts';
import { text } from '../../content/text.ts';
import { EAST, type Module } from '../module.ts';
import { isInside } from '../world/geometry.ts';

export const smoke: Module = {
  family: 'sensor',
  name: text('Smoke', 'Rauch'),
  about: text('Smells smoke in the kitchen.', 'Riecht Rauch in der Küche.'),
  colour: '#bfe3f5',
  glyph: 'M7 18a4 4 0 0 1 0-8 5 5 0 0 1 10 0 4 4 0 0 1 0 8z',
  outputs: [
    {
      id: 'out',
      side: EAST,
      about: text('0 is fresh air, 1 is thick smoke', '0 ist frische Luft, 1 ist dichter Rauch'),
    },
  ],
  run: ({ world, body }) => [isInside(ROOMS.kitchen, body) ? world.smoke : 0],
};
