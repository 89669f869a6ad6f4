import { text } from '../../content/text.ts';
import { WEST, type Module } from '../module.ts';

export const conveyor: Module = {
  family: 'actor',
  name: text('Conveyor', 'Förderband'),
  about: text('Carries the socks along.', 'Befördert die Socken.'),
  colour: '#ffe2b0',
  glyph: 'M6 13h12a4 4 0 0 1 0 8H6a4 4 0 0 1 0-8M7 17h.1M12 17h.1M17 17h.1M6 6h11M14 3l3 3-3 3',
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
    const metres = power * settings.speed * seconds;
    body.effort.conveyor = power;
    world.belt += metres;
    for (const sock of world.socks) sock.x += metres;
  },
};
