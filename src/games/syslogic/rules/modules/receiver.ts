import { text } from '../../content/text.ts';
import { EAST, type Module } from '../module.ts';
import { CHANNELS } from '../world/world.ts';

export const receiver: Module = {
  family: 'logic',
  name: text('Receiver', 'Empfänger'),
  about: text(
    'Listens to a transmitter in any machine.',
    'Hört einem Sender in irgendeiner Maschine zu.',
  ),
  colour: '#74cf97',
  glyph: 'M3 10h18v10H3zM6 10l11-7M6 15a2 2 0 1 0 4 0 2 2 0 1 0-4 0M14 14h4M14 17h4',
  outputs: [
    {
      id: 'out',
      side: EAST,
      about: text('The strongest signal on its channel', 'Das stärkste Signal auf seinem Kanal'),
    },
  ],
  settings: {
    channel: {
      name: text('Channel', 'Kanal'),
      initial: 0,
      choices: CHANNELS.map((name) => text(name, name)),
    },
  },
  run: ({ settings, world }) => [world.heard[settings.channel]],
};
