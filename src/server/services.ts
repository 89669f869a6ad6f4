import type { Logger } from 'pino';
import type { Game } from '../engine/game.ts';
import type { Settings } from './settings.ts';
import type { Store } from './store/store.ts';
import type { Offload } from './tasks.ts';

/** What every part of one server shares. */
export interface Services {
  readonly games: ReadonlyMap<string, Game>;
  readonly settings: Settings;
  readonly store: Store;
  readonly offload: Offload;
  readonly log: Logger;
}
