import { createContext, use } from 'react';
import type { Changes } from '../engine/index.ts';
import type { Origin } from './origin.ts';
import type { Player } from './result.ts';

export interface MatchRequest {
  /** The id of one of the game's levels. */
  readonly level?: string;
  /** Laid over the level's options, or else the defaults. */
  readonly changes?: Changes;
  readonly seed?: string;
  /** A bot's name for each seat, or `null` for a person. The default is one person, in seat 0. */
  readonly seats?: readonly (string | null)[];
  /** An editor or a shared link says so here, and its match then earns no progress. */
  readonly origin?: Origin;
}

export type Query = Readonly<Record<string, string>>;

/** What a game's view and pages may ask of the arcade around them. */
export interface Arcade {
  /** Opens a new match on this device. */
  start(this: void, request: MatchRequest): void;
  /** Opens the screen that sets up an online match, with these options and this seed. */
  host(this: void, request: Omit<MatchRequest, 'seats'>): void;
  /** The whole address of one of the game's pages, for a link or to share. */
  address(this: void, page: string, query?: Query): string;
  /** What the present page's address was given. */
  readonly query: Query;
  /** Where the match came from, within a view or its ending. Replays and lessons have none. */
  readonly origin?: Origin;
  /** Who plays, within a view or its ending. */
  readonly players?: readonly Player[];
}

export const ArcadeContext = createContext<Arcade | undefined>(undefined);

export function useArcade(): Arcade {
  const arcade = use(ArcadeContext);
  if (!arcade) throw new Error('useArcade works only within a view or a page of a game.');
  return arcade;
}
