import { defineGame } from '../../../engine/index.ts';
import { bots } from './bots.ts';
import type { Move } from './move.ts';
import { optionsSchema, type Options } from './options.ts';
import type { Event } from './play.ts';
import { rulesFor } from './rules.ts';
import type { State, View } from './state.ts';

export const endless = defineGame<State, Move, View, Options, Event>({
  id: 'endless',
  title: 'Endless',
  rulesVersion: 1,
  options: optionsSchema,
  bots,
  rules: rulesFor,
});
