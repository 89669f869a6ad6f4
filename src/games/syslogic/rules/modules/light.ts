import { text } from '../../content/text.ts';
import { WEST, type Module } from '../module.ts';

export const light: Module = {
  family: 'actor',
  name: text('Light', 'Licht'),
  about: text('Shines.', 'Leuchtet.'),
  colour: '#ffe2b0',
  glyph: 'M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4',
  inputs: [{ id: 'in', side: WEST, about: text('How bright', 'Wie hell') }],
  act({ inputs: [power], body }) {
    body.effort.light = power;
  },
};
