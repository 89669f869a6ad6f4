import type { Origin, Presentation } from '../../ui/index.ts';
import { sameData } from '../../engine/json.ts';
import { trackerOf } from '../../ui/campaign/campaign.ts';
import { notifyError, reportSaveFailure } from '../../ui/notices.tsx';
import { earnsProgress } from '../../ui/origin.ts';
import { createSignal, type Signal } from '../../ui/signal.ts';
import { elapsed } from '../../ui/stopwatch.ts';
import type { WorkingCopy } from '../../ui/storage/working-copy.ts';
import { noteOpenMatch } from '../edits/open-match.ts';
import { lineup } from '../lineup.ts';
import { fromSavedMatch, toSavedMatch } from '../new-match.ts';
import { levelName } from '../origins.ts';
import { Recorder, sittersOf } from '../playtests/recorder.ts';
import type { SavedMatch } from '../storage/saved-matches.ts';
import { Autosave, forgetLastWords } from './autosave.ts';
import { LocalSession } from './local-session.ts';
import { paceOf } from './pace.ts';
import { resultOf } from './result.ts';
import { workerThinker } from './thinker.ts';

interface TableState {
  readonly session: LocalSession;
  readonly origin: Origin;
  /** Whether another tab moved last. This one then shows the match, and leaves bots and clock to it. */
  readonly elsewhere: boolean;
}

/** A saved match in play: it is stored after every change, and follows what other tabs do to it. */
export class Table {
  readonly state: Signal<TableState>;
  private readonly autosave: Autosave;
  private recorder: Recorder | undefined;
  private help = { hints: 0, rewinds: 0 };
  private readonly title: string;
  /** Whether the other tabs have heard that the match is played here. */
  private claimed = false;
  /** Another tab's save, which this one shows when it is next in sight. */
  private unshown: SavedMatch | undefined;

  constructor(
    readonly id: string,
    readonly presentation: Presentation,
    private readonly copy: WorkingCopy<SavedMatch>,
    private readonly first: SavedMatch & { readonly origin: Origin },
  ) {
    this.autosave = new Autosave(
      id,
      () => this.snapshot(),
      (latest) => {
        this.claimed = true;
        void copy.change(latest).then(() => forgetLastWords(id));
        this.recorder?.record();
      },
    );
    const session = this.open(first);
    this.title = levelName(presentation, session.match.options, first.origin);
    this.state = createSignal<TableState>({
      session,
      origin: first.origin,
      elsewhere: false,
    });
  }

  /** Follows other tabs and guards against the page closing, until the returned function is called. */
  attend(): () => void {
    const leaving = new AbortController();
    const listening = { signal: leaving.signal, capture: true };
    addEventListener('pointerdown', () => this.takeOver(), listening);
    addEventListener('keydown', () => this.takeOver(), listening);
    addEventListener('visibilitychange', () => this.catchUp(), listening);
    const stops = [
      this.copy.state.subscribe(() => this.hear()),
      this.copy.follow(),
      this.autosave.guard(),
    ];
    return () => {
      leaving.abort();
      for (const stop of stops) stop();
    };
  }

  /** Plays on here. The save tells the other tab to stand back. */
  takeOver(): void {
    if (!this.state.get().elsewhere) return;
    this.show();
    this.state.set({ ...this.state.get(), elsewhere: false });
    this.autosave.flush();
  }

  private hear(): void {
    const { value, foreign } = this.copy.state.get();
    // A match that was deleted meanwhile is stored again by its next move.
    if (!foreign || !value) return;
    this.autosave.cancel();
    this.unshown = value;
    this.state.get().session.setPaused(true);
    this.state.set({ ...this.state.get(), elsewhere: true });
    this.catchUp();
  }

  /** Opening a long match takes a while, so a tab that is out of sight waits. */
  private catchUp(): void {
    if (!document.hidden) this.show();
  }

  private show(): void {
    const { unshown } = this;
    if (!unshown) return;
    this.unshown = undefined;
    try {
      const state = this.state.get();
      const { origin = state.origin } = unshown;
      this.state.set({ ...state, origin, session: this.open(unshown) });
    } catch (error) {
      notifyError(error);
    }
  }

  private open(saved: SavedMatch): LocalSession {
    const { id, presentation } = this;
    const match = fromSavedMatch(presentation.game, saved);
    const recorder = new Recorder(id, match, () => sittersOf(match.game, session.seats));
    const session: LocalSession = new LocalSession(match, saved.seats, {
      thinker: workerThinker(),
      pace: paceOf(presentation),
      adviser: presentation.adviser,
      undoesAnything: lineup.dev,
      milliseconds: saved.milliseconds,
      onChange: () => session === this.state.get().session && this.changed(),
      onHelp: (kind, position) => {
        this.help[`${kind}s`]++;
        recorder.note(kind, position);
      },
    });
    this.recorder = recorder;
    this.help = { hints: saved.hints ?? 0, rewinds: saved.rewinds ?? 0 };
    const origin = () => this.state.get().origin;
    noteOpenMatch({ id, session, presentation, origin, catchUp: () => this.show() });
    return session;
  }

  private changed(): void {
    const state = this.state.get();
    const { match, seats } = state.session;
    const isTuned = earnsProgress(state.origin) && !sameData(seats, this.first.seats);
    const origin: Origin = isTuned ? { kind: 'tuned' } : state.origin;
    if (isTuned || state.elsewhere) this.state.set({ ...state, origin, elsewhere: false });
    const { frame } = state.session.state.get().scene;
    if (match.rules.tickRate && !frame.outcome && this.claimed && !state.elsewhere) {
      this.autosave.touch();
    } else this.autosave.flush();
    const result = resultOf(state.session, { ...this.help, origin, milliseconds: this.played() });
    if (!result) return;
    trackerOf(this.presentation.campaign)?.record(result).catch(notifyError);
    this.presentation.onFinish?.(result).catch(reportSaveFailure);
  }

  private played(): number {
    const { stopwatch } = this.state.get().session.state.get().scene;
    return stopwatch ? elapsed(stopwatch) : 0;
  }

  private snapshot(): SavedMatch {
    const { session, origin } = this.state.get();
    const saved = toSavedMatch(session.match, session.seats);
    return { ...saved, ...this.help, milliseconds: this.played(), origin, title: this.title };
  }
}
