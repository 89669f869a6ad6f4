import { text } from '../../content/text.ts';
import { EAST, NORTH, SOUTH, WEST, type Module } from '../module.ts';

export const splitter: Module = {
  family: 'logic',
  name: text('Splitter', 'Verteiler'),
  about: text('Copies one signal to three wires.', 'Kopiert ein Signal auf drei Kabel.'),
  colour: '#b5d67f',
  glyph: 'M2 12h19M9 12l8-8M9 12l8 8M13 4h4v4M13 20h4v-4',
  inputs: [
    { id: 'in', side: WEST, about: text('The signal to copy', 'Das Signal, das kopiert wird') },
  ],
  outputs: [
    { id: 'a', side: NORTH, about: text('A copy', 'Eine Kopie') },
    { id: 'b', side: EAST, about: text('A copy', 'Eine Kopie') },
    { id: 'c', side: SOUTH, about: text('A copy', 'Eine Kopie') },
  ],
  run: ({ inputs: [signal] }) => [signal, signal, signal],
};
