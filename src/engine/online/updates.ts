// What the server tells a viewer. Clients of every release read these, so change them only by adding.
import type { Frame } from '../match.ts';
import type { Seat, Viewer } from '../rules.ts';
import type { Clock } from './requests.ts';

export const UPDATE = 'v1/update';

/** How many lines of chat a newcomer gets. */
export const CHAT_SHOWN = 100;

/** What never changes in a match. */
export interface Terms {
  readonly id: string;
  readonly game: string;
  readonly rulesVersion: number;
  /** Without the game's secret options. */
  readonly options: Readonly<Record<string, unknown>>;
  /** Whether the creator chose the seed, and so may know every secret. */
  readonly seedChosen: boolean;
  readonly clock: Clock | null;
  /** The bots that may take a seat, weakest first. */
  readonly bots: readonly string[];
  /** Set if the server chose the players, as for a ranked match. It has no bots and no rematch. */
  readonly arranged?: boolean;
  /** The match before this one, whose tokens hold the seats. */
  readonly rematchOf?: string;
  /** Options that the game gained after the match began, which have their defaults. */
  readonly newDefaults?: readonly string[];
}

export interface TableSeat {
  /** The player who holds the seat. A bot may be standing in. */
  readonly name: string | null;
  readonly bot: string | null;
  /** A player is `gone` after being `away` long enough for the others to go on without them. */
  readonly presence: 'empty' | 'here' | 'away' | 'gone';
  readonly scored: boolean;
}

/** The people around a match. Every viewer gets the same table. */
export interface Table {
  readonly status: 'lobby' | 'playing' | 'over';
  readonly seats: readonly TableSeat[];
  readonly spectators: number;
  /** An open request to take back the last move of seat `by`. */
  readonly takeBack: { readonly by: Seat; readonly agreed: readonly Seat[] } | null;
  /** How many take-backs there have been. */
  readonly takeBacks: number;
  readonly rematch: { readonly agreed: readonly Seat[]; readonly next: string | null };
}

export interface Wait {
  readonly seat: Seat;
  /** At the time of sending, or `null` if the seat is not on the clock. */
  readonly millisecondsLeft: number | null;
}

export interface ChatLine {
  readonly from: Viewer;
  readonly name: string;
  readonly text: string;
}

export type Position = Omit<Frame, 'viewer' | 'history'>;

/** What one viewer learns from a move. */
export interface Step extends Position {
  /** To add to the frame's history. */
  readonly told: Frame['history'];
  readonly events: readonly unknown[];
}

/** What changed for one viewer. A connection's first update has all but `step`. */
export interface Update {
  readonly terms?: Terms;
  readonly viewer?: Viewer;
  readonly table?: Table;
  /** `null` until the match starts, so that nobody can look at a hand and then change seats. */
  readonly frame?: Frame | null;
  /** With a whole frame, in a game that keeps a log: the events of it so far. */
  readonly story?: readonly unknown[];
  readonly step?: Step;
  readonly waiting?: readonly Wait[];
  /** New lines. */
  readonly chat?: readonly ChatLine[];
}

/** All that a client knows of a match. */
export type Knowledge = Required<Omit<Update, 'step' | 'story'>> & Pick<Update, 'story'>;

/** How many events a client keeps for a game's log. */
const STORY_KEPT = 1500;

export function applyUpdate(known: Knowledge | undefined, update: Update): Knowledge {
  const { step, ...changed } = update;
  const { terms, viewer, table, frame = null, waiting = [] } = { ...known, ...changed };
  if (!terms || !table || viewer === undefined) throw new Error('The first update is not whole.');
  const earlierChat = known && !update.terms ? known.chat : [];
  const chat = update.chat ? [...earlierChat, ...update.chat].slice(-CHAT_SHOWN) : earlierChat;
  const story = update.frame === undefined ? known?.story : update.story;
  return {
    ...(story && { story: [...story, ...(step?.events ?? [])].slice(-STORY_KEPT) }),
    terms,
    viewer,
    table,
    waiting,
    chat,
    frame: frame && step ? advance(frame, step) : frame,
  };
}

function advance(frame: Frame, { view, actors, moves, outcome, told }: Step): Frame {
  const history = [...frame.history, ...told];
  return { viewer: frame.viewer, view, actors, moves, history, outcome };
}
