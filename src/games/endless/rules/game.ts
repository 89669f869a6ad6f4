import { defineGame } from '../../../engine/index.ts';
import { bots } from './bots.ts';
import type { Move } from './move.ts';
import { optionsSchema, optionsUnder, type Options } from './options.ts';
import type { Event } from './play.ts';
import { rulesFor } from './rules.ts';
import type { State, View } from './state.ts';

export const endless = defineGame<State, Move, View, Options, Event>({
  id: 'endless',
  title: 'Endless',
  rulesVersion: 2,
  options: optionsSchema,
  migrateOptions: optionsUnder,
  bots,
  rules: (options, rulesVersion) => rulesFor(optionsUnder(options, rulesVersion)),
});
