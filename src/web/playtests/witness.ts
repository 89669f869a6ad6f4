import { messageOf, RulesError } from '../../engine/errors.ts';
import { ROUND_LIMITS } from '../../engine/online/rounds.ts';
import type { Moment, Playtest } from '../../lab/playtests/playtest.ts';
import { MAX_THINKING_MS, MAX_TIMED } from '../../lab/playtests/rounds/feedback.ts';
import type { Feedback, Flag, PlayError } from '../../lab/playtests/rounds/feedback.ts';
import { reportSaveFailure } from '../../ui/notices.tsx';
import { guestOf } from '../lineup.ts';
import type { Session, SessionState } from '../session/session.ts';
import { editPlaytest } from './log.ts';
import { MAX_MOMENTS } from './recorder.ts';

/** Where a match stands. Online, a player can count only the moves that they were told of. */
export interface Whereabouts {
  now(): { readonly move: number; readonly line?: string[] };
  /** How many moves came before the tester's last. */
  beforeOwnMove(): number;
}

/** The digest of the rules that this page runs. */
export const codeOf = (game: string) => guestOf(game)?.code ?? '';

export function newFeedback(round: string, game: string): Feedback {
  return { id: round, revision: 0, code: codeOf(game), thinking: [], flags: [], errors: [] };
}

export function editFeedback(id: string, change: (old: Feedback) => Partial<Feedback>) {
  return editPlaytest(
    id,
    (old) => old?.round && { ...old, round: { ...old.round, ...change(old.round) } },
  );
}

/** An error that comes with every frame is noted once. */
export function noteError(id: string, error: PlayError): Promise<void> {
  const message = error.message.slice(0, ROUND_LIMITS.text);
  return editPlaytest(id, (old) => {
    const errors = old?.round?.errors ?? [];
    const isNew =
      errors.length < ROUND_LIMITS.errors && errors.every((one) => one.message !== message);
    if (!old?.round || !isNew) return undefined;
    return { ...old, round: { ...old.round, errors: [...errors, { ...error, message }] } };
  });
}

export function errorOf(thrown: unknown, place: ReturnType<Whereabouts['now']>): PlayError {
  if (!(thrown instanceof RulesError))
    return { source: 'view', message: messageOf(thrown), ...place };
  return {
    source: 'rules',
    message: thrown.problem,
    ...place,
    attempt: thrown.moves.at(place.move),
  };
}

/** How browsers say that code was out of reach, which is the connection's fault and not the game's. */
const NOT_LOADED =
  /dynamically imported module|importing a module script|code could not be loaded/i;

const ownMoves = ({ scene: { frame } }: SessionState) =>
  frame.history.filter(({ seat }) => seat === frame.viewer).length;

/** Adds to a match's entry in the log what a round records besides: times, refusals, flags, errors. */
export class Witness {
  private taken = 0;
  private since: number | undefined;
  private held = false;

  constructor(
    private readonly id: string,
    private readonly session: Session,
    private readonly place: Whereabouts,
  ) {}

  /** Watches until the returned function is called. */
  attend(): () => void {
    const leaving = new AbortController();
    const { signal } = leaving;
    // A script of the browser's own, or of an extension, gives no error to look at.
    addEventListener('error', ({ error }) => Boolean(error) && this.error(error), { signal });
    addEventListener('unhandledrejection', ({ reason }) => this.error(reason), { signal });
    addEventListener('visibilitychange', () => this.tick(), { signal });
    let last = this.session.state.get();
    const stop = this.session.state.subscribe(() => {
      const before = last;
      last = this.session.state.get();
      this.compare(before, last);
    });
    this.tick();
    return () => {
      leaving.abort();
      stop();
    };
  }

  /** Time spent on writing a flag is not thinking time. */
  hold(held: boolean): void {
    this.held = held;
    this.tick();
  }

  flag(kind: Flag['kind'], note: string, place = this.place.now()): Promise<void> {
    return editFeedback(this.id, ({ flags }) => ({
      flags: [...flags, { kind, note, ...place }].slice(-ROUND_LIMITS.flags),
    }));
  }

  error(thrown: unknown, known: Partial<PlayError> = {}): void {
    if (NOT_LOADED.test(messageOf(thrown))) return;
    noteError(this.id, { ...errorOf(thrown, this.place.now()), ...known }).catch(reportSaveFailure);
  }

  moment(kind: Moment['kind'], move = this.place.now().move): void {
    const add = (old: Playtest | undefined) =>
      old && old.moments.length < MAX_MOMENTS - 1
        ? { ...old, moments: [{ kind, move }, ...old.moments] }
        : undefined;
    editPlaytest(this.id, add).catch(reportSaveFailure);
  }

  private compare(before: SessionState, state: SessionState): void {
    const { cause } = state.refusal !== before.refusal ? (state.refusal ?? {}) : {};
    if (cause?.kind === 'illegal') this.moment('refused');
    if (cause?.kind === 'fault') {
      this.error(cause.error, {
        source: 'rules',
        ...(cause.attempt && { attempt: cause.attempt }),
      });
    }
    if (state.scene.step === before.scene.step) return;
    this.tick();
    const made = ownMoves(state) - ownMoves(before);
    if (made === 1) {
      const timed: [number, number] = [
        this.place.beforeOwnMove(),
        Math.min(MAX_THINKING_MS, Math.round(this.taken)),
      ];
      editFeedback(this.id, ({ thinking }) => ({
        thinking: [...thinking, timed].slice(0, MAX_TIMED),
      })).catch(reportSaveFailure);
    }
    if (made !== 0 || state.scene.frame.moves.length === 0) this.taken = 0;
  }

  /** The clock runs while the tester has a move to make, and the page is in sight. */
  private tick(): void {
    const now = performance.now();
    this.taken += now - (this.since ?? now);
    const mayMove = this.session.state.get().scene.frame.moves.length > 0;
    this.since = mayMove && !this.held && !document.hidden ? now : undefined;
  }
}
