import { text } from '../../content/text.ts';
import { WEST, type Module } from '../module.ts';
import { isOn, signalOf } from '../signal.ts';
import { distance } from '../world/geometry.ts';

const REACH = 0.5;

export const suction: Module = {
  family: 'actor',
  name: text('Suction', 'Sauger'),
  about: text('Eats the crumbs beneath the machine.', 'Frisst die Krümel unter der Maschine.'),
  colour: '#ffe2b0',
  glyph: 'M3 5h18M5 10h14M8 15h9M11 20h3',
  inputs: [{ id: 'in', side: WEST, about: text('On sucks', 'An saugt') }],
  act({ inputs: [power], world, body }) {
    body.effort.suction = signalOf(isOn(power));
    if (!isOn(power)) return;
    const left = world.crumbs.filter((crumb) => distance(crumb, body) > REACH);
    if (left.length < world.crumbs.length) world.events.push('crumb');
    world.eaten += world.crumbs.length - left.length;
    world.crumbs = left;
  },
};
