import { text } from '../../content/text.ts';
import { EAST, WEST, type Module } from '../module.ts';
import { TICK_RATE } from '../world/world.ts';

export const buffer: Module = {
  family: 'logic',
  name: text('Delay', 'Verzögerung'),
  about: text(
    'A buffer: it passes a signal on, but later.',
    'Ein Puffer: Er gibt ein Signal weiter, aber später.',
  ),
  colour: '#cfc3b4',
  glyph: 'M6 3h12M6 21h12M7 3c0 6 10 12 10 18M17 3c0 6-10 12-10 18',
  inputs: [{ id: 'in', side: WEST, about: text('The signal now', 'Das Signal jetzt') }],
  outputs: [
    { id: 'out', side: EAST, about: text('The signal a while ago', 'Das Signal von vorhin') },
  ],
  settings: {
    delay: {
      name: text('Delay', 'Verzögerung'),
      initial: 1,
      min: 0.1,
      max: 5,
      step: 0.1,
      unit: 's',
    },
  },
  buttons: { empty: { name: text('Empty', 'Leeren'), memory: [] } },
  run({ inputs, settings, memory }) {
    const ticks = Math.round(settings.delay * TICK_RATE);
    memory.unshift(inputs[0]);
    memory.splice(ticks + 1);
    return [memory.at(ticks) ?? 0];
  },
};
