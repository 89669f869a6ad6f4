import { text } from '../../content/text.ts';
import { WEST, type Module } from '../module.ts';
import { CHANNELS } from '../world/world.ts';

export const transmitter: Module = {
  family: 'logic',
  name: text('Transmitter', 'Sender'),
  about: text(
    'Calls a signal out to the other machines.',
    'Ruft den anderen Maschinen ein Signal zu.',
  ),
  colour: '#ffab70',
  glyph: 'M3 10v4h4l7 5V5l-7 5zM17 9q2 3 0 6M20 6q4 6 0 12',
  inputs: [
    { id: 'in', side: WEST, about: text('The signal to send', 'Das Signal, das gesendet wird') },
  ],
  settings: {
    channel: {
      name: text('Channel', 'Kanal'),
      initial: 0,
      choices: CHANNELS.map((name) => text(name, name)),
    },
  },
  run({ inputs, settings: { channel }, world }) {
    world.sent[channel] = Math.max(world.sent[channel], inputs[0]);
    return [];
  },
};
