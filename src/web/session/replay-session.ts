import type { Match, MatchFile, Viewer } from '../../engine/index.ts';
import type { Player } from '../../ui/index.ts';
import { t } from '../../ui/language/words.ts';
import { createSignal, type Signal } from '../../ui/signal.ts';
import { sceneMaker } from './scene.ts';
import type { Session, SessionState } from './session.ts';

/** A recorded match, which can be shown at any move and as any seat saw it. */
export class ReplaySession implements Session {
  readonly state: Signal<SessionState>;
  readonly place: Signal<{ readonly position: number; readonly viewer: Viewer }>;

  private readonly makeScene: ReturnType<typeof sceneMaker>;

  constructor(
    readonly match: Match,
    private readonly file: MatchFile,
    private readonly players: readonly Player[],
    viewer: Viewer,
  ) {
    match.jump(0);
    this.makeScene = sceneMaker(match);
    this.place = createSignal({ position: 0, viewer });
    this.state = createSignal(this.describe());
  }

  /** Only a single step forward is animated. */
  jump(wanted: number): void {
    const from = this.match.position;
    const position = Math.max(0, Math.min(this.match.length, wanted));
    if (position === from) return;
    this.match.jump(position);
    this.place.set({ ...this.place.get(), position });
    this.state.set(this.describe(position === from + 1 ? from : undefined));
  }

  watchAs(viewer: Viewer): void {
    this.place.set({ ...this.place.get(), viewer });
    this.state.set(this.describe());
  }

  play(): void {
    this.state.set({ ...this.state.get(), refusal: { reason: t("A replay can't be changed.") } });
  }

  toFile(): MatchFile {
    return this.file;
  }

  private describe(since?: number): SessionState {
    const scene = this.makeScene(this.place.get().viewer, this.players, since);
    const realTime = this.match.rules.tickRate !== undefined;
    return { scene: { ...scene, frame: { ...scene.frame, moves: [] } }, realTime };
  }
}
