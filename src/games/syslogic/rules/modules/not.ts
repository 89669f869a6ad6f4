import { text } from '../../content/text.ts';
import { EAST, WEST, type Module } from '../module.ts';
import { isOn, signalOf } from '../signal.ts';

export const not: Module = {
  family: 'logic',
  name: text('Not', 'Nicht'),
  about: text('Turns on into off, and off into on.', 'Macht aus An ein Aus und aus Aus ein An.'),
  colour: '#f28b82',
  glyph: 'M8 20V5M4 9l4-4 4 4M16 4v15M12 15l4 4 4-4',
  inputs: [
    { id: 'in', side: WEST, about: text('The signal to flip', 'Das Signal, das umgedreht wird') },
  ],
  outputs: [{ id: 'out', side: EAST, about: text('Its opposite', 'Sein Gegenteil') }],
  run: ({ inputs }) => [signalOf(!isOn(inputs[0]))],
};
