import { text } from '../../content/text.ts';
import { EAST, SOUTH, WEST, type Module } from '../module.ts';
import { signalOf } from '../signal.ts';

/** 0.05, with room for rounding. */
const NEARLY = 0.050001;

export const compare: Module = {
  family: 'logic',
  name: text('Compare', 'Vergleich'),
  about: text('Weighs signal A against signal B.', 'Wiegt Signal A gegen Signal B ab.'),
  colour: '#8fd0c6',
  glyph: 'M12 4v16M8 20h8M5 7h14M5 7l-3 7h6zM19 7l-3 7h6z',
  inputs: [
    { id: 'a', side: WEST, about: text('Signal A', 'Signal A') },
    { id: 'b', side: SOUTH, about: text('Signal B', 'Signal B') },
  ],
  outputs: [
    {
      id: 'out',
      side: EAST,
      about: text('On if the answer is yes', 'An, wenn die Antwort Ja ist'),
    },
  ],
  settings: {
    kind: {
      name: text('Question', 'Frage'),
      initial: 0,
      choices: [text('A < B', 'A < B'), text('A > B', 'A > B'), text('A ≈ B', 'A ≈ B')],
    },
  },
  run: ({ inputs: [a, b], settings }) => [
    signalOf([a < b, a > b, Math.abs(a - b) <= NEARLY][settings.kind]),
  ],
};
