import { ROOMS } from '../../content/home.ts';
import { text } from '../../content/text.ts';
import { WEST, type Module } from '../module.ts';
import { isOn } from '../signal.ts';
import { isInside } from '../world/geometry.ts';
import { dropSock } from '../world/world.ts';

const CLEARING = 0.4;
const REACH = 0.3;

export const fan: Module = {
  family: 'actor',
  name: text('Fan', 'Ventilator'),
  about: text(
    'Blows smoke out of the kitchen, or a sock off the belt.',
    'Bläst Rauch aus der Küche oder eine Socke vom Band.',
  ),
  colour: '#ffe2b0',
  glyph: 'M12 12V2q7 3 0 10h10q-3 7-10 0v10q-7-3 0-10H2q3-7 10 0',
  inputs: [
    {
      id: 'in',
      side: WEST,
      about: text(
        'How hard it blows. A sock flies when it is on',
        'Wie stark er bläst. Bei An fliegt die Socke',
      ),
    },
  ],
  settings: {
    offset: {
      name: text('Further along', 'Weiter hinten'),
      initial: 0,
      min: 0,
      max: 3,
      step: 0.1,
      unit: 'm',
    },
  },
  act({ inputs: [power], settings: { offset }, world, body }, seconds) {
    body.effort[offset > 0 ? 'farFan' : 'fan'] = power;
    if (isInside(ROOMS.kitchen, body))
      world.smoke = Math.max(0, world.smoke - power * CLEARING * seconds);
    if (!isInside(ROOMS.laundry, body) || !isOn(power)) return;
    const sock = world.socks.find(({ x }) => Math.abs(x - body.x - offset) < REACH);
    if (sock) dropSock(world, sock, offset > 0 ? 'far' : 'near');
  },
};
