import { text } from '../../content/text.ts';
import { EAST, type Module } from '../module.ts';

export const constant: Module = {
  family: 'logic',
  name: text('Constant', 'Konstante'),
  about: text('Always sends the same signal.', 'Sendet immer dasselbe Signal.'),
  colour: '#f6c445',
  glyph: 'M8 6h8v15H8zM10 6V3h4v3M12 10v6M9.5 13h5',
  outputs: [
    { id: 'out', side: EAST, about: text('The value that you set', 'Der eingestellte Wert') },
  ],
  settings: { value: { name: text('Value', 'Wert'), initial: 1, min: 0, max: 1, step: 0.01 } },
  run: ({ settings }) => [settings.value],
};
