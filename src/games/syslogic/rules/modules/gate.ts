import { text } from '../../content/text.ts';
import { EAST, SOUTH, WEST, type Module } from '../module.ts';
import { isOn, signalOf } from '../signal.ts';

export const gate: Module = {
  family: 'logic',
  name: text('Gate', 'Gatter'),
  about: text(
    'Asks whether both signals are on (and), at least one (or), or exactly one (either).',
    'Fragt, ob beide Signale an sind (und), mindestens eines (oder) oder genau eines (entweder).',
  ),
  colour: '#c7a4e8',
  glyph: 'M3 6h4l6 6-6 6H3M13 12h8M18 9l3 3-3 3',
  inputs: [
    { id: 'a', side: WEST, about: text('The first signal', 'Das erste Signal') },
    { id: 'b', side: SOUTH, about: text('The second signal', 'Das zweite Signal') },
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
      choices: [text('and', 'und'), text('or', 'oder'), text('either (xor)', 'entweder (xor)')],
    },
  },
  run({ inputs, settings }) {
    const [a, b] = inputs.map(isOn);
    return [signalOf([a && b, a || b, a !== b][settings.kind])];
  },
};
