import { FLOWERS } from '../../content/home.ts';
import { text } from '../../content/text.ts';
import { EAST, type Module } from '../module.ts';
import { distance } from '../world/geometry.ts';

const REACH = 0.75;

export const moisture: Module = {
  family: 'sensor',
  name: text('Moisture', 'Feuchte'),
  about: text('Feels the soil of the nearest flower.', 'Fühlt die Erde der nächsten Blume.'),
  colour: '#bfe3f5',
  glyph: 'M12 3q7 9 7 12a7 6 0 0 1-14 0q0-3 7-12M9 15q0 3 3 3',
  outputs: [
    {
      id: 'out',
      side: EAST,
      about: text(
        '0 is dry, 1 is wet. Away from flowers it is 1',
        '0 ist trocken, 1 ist nass. Ohne Blume ist es 1',
      ),
    },
  ],
  run({ world, body }) {
    const flower = FLOWERS.findIndex((one) => distance(one, body) < REACH);
    return [flower < 0 ? 1 : world.soil[flower]];
  },
};
