import { text } from '../../content/text.ts';
import { WEST, type Module } from '../module.ts';
import { isOn, signalOf } from '../signal.ts';

export const heater: Module = {
  family: 'actor',
  name: text('Heater', 'Heizung'),
  about: text('Warms the room.', 'Wärmt das Zimmer.'),
  colour: '#ffe2b0',
  glyph: 'M12 2q1 5 5 9a6.5 6.5 0 1 1-10 0q1 2 3 2-1-6 2-11',
  inputs: [{ id: 'in', side: WEST, about: text('On heats', 'An heizt') }],
  settings: {
    power: {
      name: text('Power', 'Leistung'),
      initial: 2,
      min: 0.5,
      max: 4,
      step: 0.5,
      unit: '°C/s',
    },
  },
  act({ inputs: [signal], settings, world, body }, seconds) {
    body.effort.heater = signalOf(isOn(signal));
    if (isOn(signal)) world.temperature += settings.power * seconds;
  },
};
