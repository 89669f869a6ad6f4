import { text } from '../../content/text.ts';
import { EAST, type Module } from '../module.ts';
import { BODY_RADIUS, sweep } from '../world/collisions.ts';

/** A little slimmer than the body, so that a wall alongside is not in the way. */
const BEAM_RADIUS = BODY_RADIUS - 0.04;

export const distance: Module = {
  family: 'sensor',
  name: text('Distance', 'Abstand'),
  about: text('Looks straight ahead.', 'Schaut geradeaus.'),
  colour: '#bfe3f5',
  glyph: 'M2 12q10-13 20 0-10 13-20 0M9 12a3 3 0 1 0 6 0 3 3 0 1 0-6 0',
  outputs: [
    {
      id: 'out',
      side: EAST,
      about: text(
        '0 when something is very near, 1 when the way is clear',
        '0, wenn etwas ganz nah ist, 1 bei freier Bahn',
      ),
    },
  ],
  settings: {
    range: {
      name: text('Range', 'Reichweite'),
      initial: 1,
      min: 0.5,
      max: 4,
      step: 0.1,
      unit: 'm',
    },
  },
  run: ({ world, body, settings: { range } }) => [
    sweep(world, body, body.heading, BEAM_RADIUS, range) / range,
  ],
};
