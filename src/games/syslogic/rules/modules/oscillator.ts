import { text } from '../../content/text.ts';
import { EAST, type Module } from '../module.ts';
import { signalOf } from '../signal.ts';
import { TICK_RATE } from '../world/world.ts';

export const oscillator: Module = {
  family: 'logic',
  name: text('Oscillator', 'Taktgeber'),
  about: text('Goes up and down, over and over.', 'Geht immer wieder auf und ab.'),
  colour: '#f5a3c7',
  glyph: 'M2 17h5V7h5v10h5V7h5',
  outputs: [{ id: 'out', side: EAST, about: text('The beat', 'Der Takt') }],
  settings: {
    period: {
      name: text('One beat', 'Ein Takt'),
      initial: 2,
      min: 0.2,
      max: 10,
      step: 0.2,
      unit: 's',
    },
    shape: {
      name: text('Shape', 'Form'),
      initial: 0,
      choices: [text('on and off', 'an und aus'), text('wave', 'Welle')],
    },
  },
  buttons: { restart: { name: text('Restart', 'Neu starten'), memory: [] } },
  run({ settings, memory }) {
    const ticks = Math.round(settings.period * TICK_RATE);
    const tick = (memory.at(0) ?? 0) % ticks;
    memory[0] = tick + 1;
    const phase = tick / ticks;
    return [settings.shape === 0 ? signalOf(phase < 0.5) : 1 - Math.abs(2 * phase - 1)];
  },
};
