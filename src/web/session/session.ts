import type { Decision, MatchFile, Seat, Viewer } from '../../engine/index.ts';
import type { Scene } from '../../ui/index.ts';
import type { ReadonlySignal } from '../../ui/signal.ts';

export interface Refusal {
  readonly reason: string;
  /** Set if it was the rules that refused a move, or failed. `attempt` is the move, with its seat. */
  readonly cause?:
    | { readonly kind: 'illegal' }
    | { readonly kind: 'fault'; readonly error: unknown; readonly attempt?: string };
}

export interface SessionState {
  readonly scene: Scene;
  /** Why the last request was refused. Each refusal is a new object, so that repeats show. */
  readonly refusal?: Refusal;
  /** A move is a tick, so the shell offers no undo, hint or list of moves. */
  readonly realTime?: boolean;
  readonly canUndo?: boolean;
  readonly canRedo?: boolean;
  /** Whether a hint is being worked out. */
  readonly hinting?: boolean;
  /** The latest search, by a bot or for a hint, if the session was asked to show it. */
  readonly considered?: { readonly seat: Seat; readonly decision: Decision };
  /** The seat that must be handed the device before its secrets show. */
  readonly handover?: Seat;
  /** Another person at this device who may move now, and can't see this screen's secrets. */
  readonly neighbour?: Seat;
  /** Whose view an author has asked to see, in place of their own. */
  readonly eyes?: Viewer;
  /** Why the match ended, if not by its rules: "Ann resigned." */
  readonly verdict?: string;
}

/**
 * What feeds `MatchScreen`: local play, a replay, a lesson or an online match. The screen offers
 * only the abilities that a session has.
 */
export interface Session {
  readonly state: ReadonlySignal<SessionState>;
  play(move: unknown, seat?: Seat): void;
  /** See `ViewProps`. */
  prepare?(moves: readonly unknown[], closing?: unknown): void;
  undo?(): void;
  redo?(): void;
  /** Goes back to where the viewer's history was this long. */
  rewind?(length: number): void;
  hint?(): void;
  /** The player named by `handover` has the device. */
  acceptHandover?(): void;
  /** Hides the screen, so that the `neighbour` can take the device. */
  passDevice?(): void;
  /** A menu has opened over the match, or closed. */
  setPaused?(paused: boolean): void;
  /** `undefined` while the match can't be exported. */
  toFile?(): MatchFile | undefined;
}
