import { text } from '../../content/text.ts';
import { WEST, type Module } from '../module.ts';
import { advance } from '../world/collisions.ts';

export const drive: Module = {
  family: 'actor',
  name: text('Drive', 'Antrieb'),
  about: text('Rolls the machine forwards.', 'Lässt die Maschine vorwärts rollen.'),
  colour: '#ffe2b0',
  glyph: 'M6 12a8 8 0 1 0 16 0 8 8 0 1 0-16 0M12 12a2 2 0 1 0 4 0 2 2 0 1 0-4 0M1 8h3M1 16h3',
  inputs: [{ id: 'in', side: WEST, about: text('How fast', 'Wie schnell') }],
  settings: {
    speed: {
      name: text('Top speed', 'Höchsttempo'),
      initial: 1,
      min: 0.1,
      max: 2,
      step: 0.1,
      unit: 'm/s',
    },
  },
  act({ inputs: [power], settings, world, body }, seconds) {
    body.effort.drive = power;
    if (power > 0) advance(world, body, power * settings.speed * seconds);
  },
};
