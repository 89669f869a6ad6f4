import { FLOWERS } from '../../content/home.ts';
import { text } from '../../content/text.ts';
import { WEST, type Module } from '../module.ts';
import { distance } from '../world/geometry.ts';

const REACH = 0.75;
const FLOW = 0.8;

export const sprinkler: Module = {
  family: 'actor',
  name: text('Sprinkler', 'Sprenger'),
  about: text('Waters the flowers nearby.', 'Gießt die Blumen in der Nähe.'),
  colour: '#ffe2b0',
  glyph: 'M5 10a7 7 0 0 1 14 0zM7 14l-2 6M12 14v7M17 14l2 6',
  inputs: [{ id: 'in', side: WEST, about: text('How much water', 'Wie viel Wasser') }],
  act({ inputs: [power], world, body }, seconds) {
    body.effort.sprinkler = power;
    for (const [index, flower] of FLOWERS.entries()) {
      if (distance(flower, body) > REACH) continue;
      world.soil[index] = Math.min(1, world.soil[index] + power * FLOW * seconds);
    }
  },
};
