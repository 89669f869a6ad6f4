import { Match, resolveOptions, type Game } from '../../engine/index.ts';
import { isLegal } from '../../engine/turns.ts';
import type { Lesson, Player } from '../../ui/index.ts';
import { t } from '../../ui/language/words.ts';
import { createSignal, type Signal } from '../../ui/signal.ts';
import type { Pace } from './pace.ts';
import { sceneMaker } from './scene.ts';
import type { Session, SessionState } from './session.ts';

const PUPIL = 0;

/** One lesson of a tutorial: the player's moves are checked, and the answers are scripted. */
export class LessonSession implements Session {
  readonly state: Signal<SessionState>;
  /** How many steps are done, replies included. */
  readonly done = createSignal(0);

  private readonly match: Match;
  private readonly makeScene: ReturnType<typeof sceneMaker>;
  private readonly players: readonly Player[];
  private replies: string[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    game: Game,
    private readonly lesson: Lesson,
    private readonly pace: Pace,
  ) {
    this.match = new Match(game, { options: resolveOptions(game, lesson.changes), seed: 'lesson' });
    this.match.playTurns(lesson.opening ?? [], lesson.title);
    this.makeScene = sceneMaker(this.match);
    this.players = Array.from({ length: this.match.rules.seats }, (_, seat) =>
      seat === PUPIL
        ? { name: 'Player', bot: false, you: true }
        : { name: 'Coach', bot: true, you: false },
    );
    this.state = createSignal(this.describe());
  }

  play(move: unknown): void {
    const { match } = this;
    const step = this.lesson.steps.at(this.done.get());
    if (!step) return this.refuse(t('This lesson is done.'));
    if (this.replies.length > 0) return this.refuse(t('It is not your turn.'));
    // An illegal move goes on to the rules, whose reason teaches more.
    if (match.actors.includes(PUPIL) && isLegal(match.rules, match.copyState(), PUPIL, move)) {
      const text = match.rules.notation.format(move);
      if (text !== step.move && !step.accept?.test(text)) {
        return this.refuse(t('That is allowed, but for now follow the pointer.'));
      }
    }
    const result = match.play(PUPIL, move);
    if (!result.ok) return this.refuse(result.reason);
    this.replies = [...(step.replies ?? [])];
    this.afterMove();
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  private afterMove(): void {
    if (this.replies.length === 0) this.done.set(this.done.get() + 1);
    else this.timer = setTimeout(() => this.reply(), this.pace(this.match.events(PUPIL)));
    this.state.set(this.describe(this.match.position - 1));
  }

  private reply(): void {
    this.match.playTurns(this.replies.splice(0, 1), this.lesson.title);
    this.afterMove();
  }

  private refuse(reason: string): void {
    this.state.set({ ...this.state.get(), refusal: { reason } });
  }

  private describe(since?: number): SessionState {
    const scene = this.makeScene(PUPIL, this.players, since);
    if (this.replies.length > 0) return { scene: { ...scene, thinking: this.match.actors } };
    const step = this.lesson.steps.at(this.done.get());
    if (!step) return { scene: { ...scene, frame: { ...scene.frame, moves: [] } } };
    return { scene: { ...scene, hint: this.match.rules.notation.parse(step.move) } };
  }
}
