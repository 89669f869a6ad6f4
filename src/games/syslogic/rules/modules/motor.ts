import { text } from '../../content/text.ts';
import { SOUTH, WEST, type Module } from '../module.ts';
import { isOn } from '../signal.ts';

export const motor: Module = {
  family: 'actor',
  name: text('Rotation motor', 'Drehmotor'),
  about: text('Turns the machine.', 'Dreht die Maschine.'),
  colour: '#ffe2b0',
  glyph: 'M20 12a8 8 0 1 1-3-6.2M18 2v5h-5',
  inputs: [
    { id: 'amount', side: WEST, about: text('How fast it turns', 'Wie schnell sie sich dreht') },
    {
      id: 'direction',
      side: SOUTH,
      about: text('On turns right, off turns left', 'An dreht nach rechts, Aus nach links'),
    },
  ],
  settings: {
    turning: {
      name: text('Top speed', 'Höchsttempo'),
      initial: 120,
      min: 10,
      max: 360,
      step: 10,
      unit: '°/s',
    },
  },
  act({ inputs: [amount, direction], settings, body }, seconds) {
    body.effort.motor = amount;
    body.heading += (isOn(direction) ? amount : -amount) * settings.turning * seconds;
  },
};
