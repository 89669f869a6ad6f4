import { WEATHER } from '../../content/home.ts';
import { text } from '../../content/text.ts';
import { EAST, type Module } from '../module.ts';

export const temperature: Module = {
  family: 'sensor',
  name: text('Temperature', 'Temperatur'),
  about: text('Feels how warm the room is.', 'Fühlt, wie warm das Zimmer ist.'),
  colour: '#bfe3f5',
  glyph: 'M10 14V5a2 2 0 0 1 4 0v9a4 4 0 1 1-4 0M17 6h3M17 10h3',
  outputs: [
    {
      id: 'out',
      side: EAST,
      about: text('0 is 0 °C, 0.5 is 20 °C, 1 is 40 °C', '0 ist 0 °C, 0,5 ist 20 °C, 1 ist 40 °C'),
    },
  ],
  run: ({ world }) => [world.temperature / WEATHER.scale],
};
