import type { Frame, MatchFile, Notation } from '../../engine/index.ts';
import { sameData } from '../../engine/json.ts';
import type { Knowledge, Table } from '../../engine/online/updates.ts';
import { logged } from '../../engine/story.ts';
import type { Presentation, Stopwatch } from '../../ui/index.ts';
import { t } from '../../ui/language/words.ts';
import { reportSaveFailure } from '../../ui/notices.tsx';
import { createSignal, type Signal } from '../../ui/signal.ts';
import type { Session, SessionState } from '../session/session.ts';
import { api } from './arcade-server.ts';
import { timeOf } from './match-times.ts';
import type { News, Visit } from './visit.ts';
import { describeVerdict, nameOf } from './wording.ts';

/** Feeds the match screen from a visit to a match that has started. */
export class OnlineSession implements Session {
  readonly state: Signal<SessionState>;
  /** Asks the others for a take-back. A spectator has none. */
  readonly undo: (() => void) | undefined;

  private readonly options: unknown;
  private readonly notation: Notation<unknown>;
  private file: MatchFile | undefined;
  private table: Table;
  private steps = 0;
  private stopwatch: Stopwatch | undefined;

  constructor(
    private readonly presentation: Presentation,
    private readonly visit: Visit,
    known: Knowledge,
    frame: Frame,
  ) {
    const { game } = presentation;
    this.options = game.options.parse(known.terms.options);
    this.notation = game.rules(this.options, known.terms.rulesVersion).notation;
    this.table = known.table;
    this.state = createSignal(this.stateOf(known, frame, []));
    if (known.viewer !== 'spectator') this.undo = () => void visit.send({ type: 'take-back' });
  }

  /** Follows the visit until the returned function is called. */
  start(): () => void {
    const { news, refusal } = this.visit;
    const showRefusal = () => this.state.set({ ...this.state.get(), refusal: refusal.get() });
    const stops = [news.subscribe(() => this.show(news.get())), refusal.subscribe(showRefusal)];
    this.show(news.get());
    if (!this.state.get().scene.frame.outcome) void this.keepTime();
    return () => stops.forEach((stop) => stop());
  }

  play(move: unknown): void {
    void this.visit.move(this.notation.format(move));
  }

  prepare(moves: readonly unknown[], closing?: unknown): void {
    const all = closing === undefined ? moves : [...moves, closing];
    this.visit.prepare(all.map((move) => this.notation.format(move)));
  }

  toFile(): MatchFile | undefined {
    return this.file;
  }

  private show(news: News | undefined): void {
    if (!news?.known.frame) return;
    const { known, update } = news;
    const { frame } = news.known;
    const { scene, refusal } = this.state.get();
    const isNew = update.step ? frame !== scene.frame : !sameData(frame, scene.frame);
    if (isNew) this.steps++;
    const events = isNew ? (update.step?.events ?? []) : scene.events;
    const notice = this.noticeOf(known) ?? (isNew ? undefined : refusal);
    this.table = known.table;
    this.state.set({
      ...this.stateOf(known, isNew ? frame : scene.frame, events),
      refusal: notice,
    });
    if (frame.outcome && !this.file) void this.finish();
  }

  private noticeOf({ table, viewer }: Knowledge) {
    if (table.takeBacks > this.table.takeBacks) return { reason: t('A move was taken back.') };
    const lapsed = this.table.takeBack?.by === viewer && !table.takeBack;
    return lapsed && table.status === 'playing'
      ? { reason: t('No take-back: the move stands.') }
      : undefined;
  }

  private stateOf(known: Knowledge, frame: Frame, events: readonly unknown[]): SessionState {
    const { table, viewer } = known;
    const players = table.seats.map((one, seat) => ({
      name: nameOf(one),
      bot: one.bot !== null,
      you: seat === viewer,
    }));
    const thinking = known.waiting.map(({ seat }) => seat).filter((seat) => players[seat].bot);
    const hasMoved = frame.history.some(({ seat }) => seat === viewer);
    return {
      scene: {
        frame,
        options: this.options,
        events,
        story: logged(this.presentation.game, () => known.story ?? []),
        step: this.steps,
        players,
        thinking,
        stopwatch: this.stopwatch,
      },
      canUndo: hasMoved && !frame.outcome && !table.takeBack,
      verdict: frame.outcome ? describeVerdict(table, frame.outcome) : undefined,
    };
  }

  private async keepTime(): Promise<void> {
    const isOver = this.state.get().scene.frame.outcome !== null;
    this.stopwatch = await timeOf(this.visit.id, isOver).catch(() => undefined);
    const state = this.state.get();
    this.state.set({ ...state, scene: { ...state.scene, stopwatch: this.stopwatch } });
  }

  /** Without the file the menu offers no export. It is tried again at the next news. */
  private async finish(): Promise<void> {
    await this.keepTime();
    this.file = await api.file(this.visit.id).catch(() => undefined);
    const { frame, options, players, stopwatch } = this.state.get().scene;
    const { outcome, view, viewer } = frame;
    if (!this.file || !outcome || !stopwatch || viewer === 'spectator') return;
    const seconds = Math.floor(stopwatch.milliseconds / 1000);
    const result = { outcome, view, options, players, seconds, hints: 0, seed: this.file.seed };
    await this.presentation
      .onFinish?.({ ...result, origin: { kind: 'online' } })
      .catch(reportSaveFailure);
  }
}
