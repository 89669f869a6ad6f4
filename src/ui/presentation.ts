import type { ReactNode } from 'react';
import type { Candidate, Changes, Frame, Game, Seat } from '../engine/index.ts';
import type { MatchRequest } from './arcade.ts';
import type { Campaign } from './campaign/campaign.ts';
import type { Cover } from './cover.ts';
import type { Action } from './input/actions.ts';
import type { Finish, Player, Result } from './result.ts';
import type { Stopwatch } from './stopwatch.ts';

// Members that take a game's own types are written as methods. TypeScript then accepts any game's
// presentation where a plain `Presentation` is wanted, as it does for `Game`.

/** All that a view shows, as plain data. It is the same in local play, replays and online. */
export interface Scene<Move = unknown, View = unknown, Options = unknown, Event = unknown> {
  readonly frame: Frame<Move, View>;
  /** Secret options hold their defaults. */
  readonly options: Options;
  /** What led to this frame from the last. Empty after a load, an undo or a jump. */
  readonly events: readonly Event[];
  /** The latest events for which the game's `pacing.isLogged` holds, up to this frame. */
  readonly story?: readonly Event[];
  /** Changes with every new frame, and only then. Key animations and sounds by it. */
  readonly step: number;
  /** By seat. */
  readonly players: readonly Player[];
  /** The seats whose bots are deciding. */
  readonly thinking?: readonly Seat[];
  /** A move to suggest to the viewer. */
  readonly hint?: Move;
  /** The remark that came with the hint. */
  readonly remark?: string;
  /** Whether a menu covers the match. A real-time view plays no ticks meanwhile. */
  readonly paused?: boolean;
  /** Replays and lessons have none. */
  readonly stopwatch?: Stopwatch;
  /** What a bot is considering, to draw on the board. */
  readonly candidates?: readonly Candidate<Move>[];
}

export interface ViewProps<
  Move = unknown,
  View = unknown,
  Options = unknown,
  Event = unknown,
> extends Scene<Move, View, Options, Event> {
  /**
   * Asks for a move, by default for the viewer. If it is refused, the shell tells the player why.
   * In a game without secrets, `seat` may be any player who is `here`.
   */
  play(this: void, move: Move, seat?: Seat): void;
  /**
   * Tells of moves that the player has lined up and not yet played, and of the one that would end
   * the turn. A hint then starts after `moves`, and a clock that runs out plays them all.
   */
  prepare?(this: void, moves: readonly Move[], closing?: Move): void;
  /** Says that the player skipped the animation, so that the ending need not wait for it. */
  skipped?(this: void): void;
  /** Goes back to where `frame.history` was this long. Absent where the match allows no such thing. */
  rewind?(this: void, length: number): void;
}

export interface SidePickerProps<Options = unknown> {
  readonly options: Options;
  readonly seat: Seat;
  /** One of the game's `sides.choices`. */
  readonly side: string;
  readonly choose: (side: string) => void;
}

export interface TutorialStep {
  readonly text: string;
  /** The move to point at, in notation. */
  readonly move: string;
  /** Other moves that will do, by their notation. */
  readonly accept?: RegExp;
  /** What the other seats then play. */
  readonly replies?: readonly string[];
}

/** A short scripted match, in which the player has seat 0. */
export interface Lesson {
  readonly title: string;
  /** Laid over the default options. */
  readonly changes?: Changes;
  /** Played before the lesson starts. */
  readonly opening?: readonly string[];
  readonly steps: readonly TutorialStep[];
  /** Said after the last step. */
  readonly closing: string;
}

/** How one game looks, sounds and teaches itself. */
export interface Presentation<Move = unknown, Seen = unknown, Options = unknown, Event = unknown> {
  readonly game: Game<unknown, Move, Seen, Options, Event>;
  /** For an author's game. A built-in one has a card in the catalogue, which loads before it does. */
  readonly cover?: Cover;
  /** A class put around the game's screens, in which it can set the kit's colours and fonts. */
  readonly theme?: string;
  /** Controls beyond the shared ones. They are listed, and remapped, in the settings. */
  readonly actions?: readonly Action[];
  readonly tutorial?: readonly Lesson[];
  /** Where one match is meant, its public options come too, for games whose roles depend on them. */
  seatName(seat: Seat, options?: Options): string;
  /** For a game in which players change roles: what the online list calls a seat just now. */
  roleName?(seat: Seat, view: Seen): string;
  /** Fills the space that it is given, which is a CSS size container named `stage`. */
  View(this: void, props: ViewProps<Move, Seen, Options, Event>): ReactNode;
  Rules(this: void, props: { readonly options: Options }): ReactNode;
  /** Why the match ended. `undefined` for a reason from outside the rules, such as a clock. */
  explain(finish: Finish<Seen, Options>): string | undefined;
  /** False where the view itself shows the end, as a puzzle does a defeat that can be rewound. */
  hasEnding?(finish: Finish<Seen, Options>): boolean;
  /** Replaces "You win!" and the like. */
  headline?(finish: Finish<Seen, Options>): string | undefined;
  /** How many milliseconds the view takes to show these events. Bots, replays and the ending wait. */
  duration?(events: readonly Event[]): number;
  /** The bot that gives hints, as `--bot` names it. By default, the solver or the strongest preset. */
  readonly adviser?: string;
  /** From `defineCampaign`. An author's game that lists levels has one unless this is `false`. */
  readonly campaign?: Campaign | false;
  /** What the front page calls a match with these options. The default is its level's title. */
  levelName?(options: Options): string | undefined;
  /** What the card's Play button starts. The default is the campaign's next level. */
  quickStart?(): Promise<MatchRequest>;
  /**
   * Changes that make a new match begin where this one stands. When rules or content are edited
   * during play, these are used in place of making the moves again. Starting again resets the
   * top-level options among them.
   */
  carryOver?(view: Seen): Changes;
  /** For results that a campaign does not keep. It hears of matches of any origin, perhaps twice. */
  onFinish?(result: Result<Seen, Options>): Promise<void>;
  /** The first buttons of the ending on this device, such as "Next level". */
  Sequel?(this: void, props: Finish<Seen, Options>): ReactNode;
  /** A picture for the ending. */
  Finale?(this: void, props: Finish<Seen, Options>): ReactNode;
  /** The game's own picture in the playtest log, from the last position of each logged match. */
  PlaytestPlot?(
    this: void,
    props: { readonly matches: readonly Omit<Finish<Seen, Options>, 'outcome'>[] },
  ): ReactNode;
  SidePicker?(this: void, props: SidePickerProps<Options>): ReactNode;
  /** The paths of options that make no difference under these ones. Set-up leaves them out. */
  idleOptions?(options: Options): readonly string[];
}
