import { text } from '../../content/text.ts';
import { EAST, SOUTH, WEST, type Module } from '../module.ts';
import { isOn, signalOf } from '../signal.ts';

export const latch: Module = {
  family: 'logic',
  name: text('Memory', 'Merker'),
  about: text(
    'A latch: once switched on, it stays on until it is told to forget.',
    'Einmal eingeschaltet, bleibt er an, bis er vergessen soll.',
  ),
  colour: '#9db8f0',
  glyph: 'M7 3h10v18l-5-5-5 5z',
  inputs: [
    { id: 'set', side: WEST, about: text('Switches it on', 'Schaltet ihn ein') },
    {
      id: 'reset',
      side: SOUTH,
      about: text('Makes it forget, and wins a tie', 'Lässt ihn vergessen und hat Vorrang'),
    },
  ],
  outputs: [{ id: 'out', side: EAST, about: text('What it remembers', 'Was er sich gemerkt hat') }],
  buttons: {
    set: { name: text('Switch on', 'Einschalten'), memory: [1] },
    reset: { name: text('Forget', 'Vergessen'), memory: [0] },
  },
  run({ inputs: [set, reset], memory }) {
    memory[0] = signalOf(!isOn(reset) && (isOn(set) || memory[0] === 1));
    return [memory[0]];
  },
};
