import { adviserOf, parseBot } from '../../ai/bots.ts';
import { BotDriver } from '../../engine/bot-driver.ts';
import { messageOf } from '../../engine/errors.ts';
import { toMatchFile } from '../../engine/index.ts';
import type { Decision, Match, MatchFile, Seat, Viewer } from '../../engine/index.ts';
import { sameData } from '../../engine/json.ts';
import { isPartial, startOfTurn } from '../../engine/whole-turns.ts';
import type { Scene } from '../../ui/index.ts';
import { inWords } from '../../ui/language/messages.ts';
import { t } from '../../ui/language/words.ts';
import { createSignal, type Signal } from '../../ui/signal.ts';
import { running, type Stopwatch } from '../../ui/stopwatch.ts';
import { LocalBots, type LocalQuestion } from './local-bots.ts';
import { observeAfter } from './look-ahead.ts';
import type { Pace } from './pace.ts';
import { sceneMaker } from './scene.ts';
import { playersOf, type Occupant } from './seats.ts';
import type { Refusal, Session, SessionState } from './session.ts';
import type { Thinker } from './thinker.ts';

export interface LocalSettings {
  readonly thinker: Thinker;
  readonly pace: Pace;
  readonly adviser?: string;
  /** For a designer at work: undo then crosses dice and secrets too. */
  readonly undoesAnything?: boolean;
  /** Time played before this sitting. */
  readonly milliseconds?: number;
  /** Called whenever there is something new to save. */
  readonly onChange?: (session: LocalSession) => void;
  /** Called when a person asks for help, with the number of moves made until then. */
  readonly onHelp?: (kind: 'hint' | 'rewind', position: number) => void;
}

/** A match on this device, between any mix of people and bots. It waits for `start`. */
export class LocalSession implements Session {
  readonly state: Signal<SessionState>;

  private readonly makeScene: ReturnType<typeof sceneMaker>;
  private viewer: Viewer;
  private eyes: Viewer | undefined;
  /** Who gets the device next, of several people who may all move. */
  private heir: Seat | undefined;
  /** The people whom the match was waiting for in the last scene. */
  private awaited: readonly Seat[] = [];
  private prepared: readonly unknown[] = [];
  private running = false;
  private paused = false;
  private showsCandidates = false;
  private considered: SessionState['considered'];
  private readonly botTable: LocalBots;
  private readonly bots: BotDriver<LocalQuestion, Decision>;
  /** Drops the hint that is on its way. */
  private hintDropper: AbortController | undefined;
  private stopwatch: Stopwatch;
  /** When the present scene has been shown in full. */
  private shownAt = 0;

  constructor(
    readonly match: Match,
    public seats: readonly Occupant[],
    private readonly settings: LocalSettings,
  ) {
    this.makeScene = sceneMaker(match);
    this.stopwatch = { milliseconds: settings.milliseconds ?? 0, since: null };
    this.botTable = new LocalBots(match, settings.thinker, {
      seats: () => this.seats,
      wait: () => this.shownAt - performance.now(),
      considered: (seat, decision) => this.consider({ seat, decision }),
      play: (seat, move) => this.playFor(seat, move),
      freed: () => this.promptBots(),
      failed: (error) => {
        const reason = t('The bot failed. Reload the page to try again. The cause: {reason}', {
          reason: inWords(messageOf(error)),
        });
        const cause = { kind: 'fault', error } as const;
        this.amend({ thinking: [] }, { hinting: false, refusal: { reason, cause } });
      },
    });
    this.bots = new BotDriver(this.botTable);
    // With secrets and a shared device, nobody's hand shows until its owner says so.
    this.viewer = this.guardsSecrets ? 'spectator' : (this.people.at(0) ?? 'spectator');
    this.state = createSignal(this.describe());
  }

  start(): void {
    this.running = true;
    this.shownAt = performance.now() + this.settings.pace([]);
    this.askBots();
  }

  stop(): void {
    this.running = false;
    this.hintDropper?.abort();
    this.bots.stop();
    this.settings.thinker.close();
  }

  setPaused(paused: boolean): void {
    if (paused === this.paused) return;
    this.paused = paused;
    this.askBots();
  }

  play(move: unknown, seat?: Seat): void {
    const mayChoose = seat !== undefined && !this.match.rules.hidden && this.people.includes(seat);
    const mover = mayChoose ? seat : (this.eyes ?? this.viewer);
    if (mover !== 'spectator' && !this.seats[mover]) this.playFor(mover, move);
    else this.amend({}, { refusal: { reason: t('You are watching this match.') } });
  }

  prepare(moves: readonly unknown[]): void {
    if (sameData(moves, this.prepared)) return;
    this.prepared = moves;
    // A hint, given or on its way, was for other moves.
    this.amend({ hint: undefined, remark: undefined });
    if (this.state.get().hinting) this.askBots();
  }

  undo(): void {
    this.goBack(this.undoPosition());
  }

  rewind(length: number): void {
    const { rules, log, position } = this.match;
    // Where moves are secret, a place in the history is not a place in the match.
    if (rules.hidden || length < 0 || length >= position) return;
    if (!log.slice(length, position).some(({ reveals }) => reveals)) this.goBack(length);
  }

  redo(): void {
    const { match } = this;
    if (!match.redo()) return;
    const goesOn = () =>
      this.seats[match.log[match.position].seat] || isPartial(match, match.position - 1);
    while (match.position < match.length && goesOn()) match.redo();
    this.considered = undefined;
    this.publish();
  }

  hint(): void {
    const { match, eyes: viewer = this.viewer } = this;
    const { scene, hinting } = this.state.get();
    if (viewer === 'spectator' || scene.frame.moves.length === 0 || hinting) return;
    const { adviser = adviserOf(match.game, match.rules) } = this.settings;
    // To ask again, as a double tap does after a quick hint, is no further help.
    if (scene.hint === undefined) this.settings.onHelp?.('hint', match.position);
    this.amend({ thinking: [], hint: undefined, remark: undefined }, { hinting: true });
    const bot = parseBot(match.game, adviser);
    const observation = observeAfter(match, viewer, this.prepared);
    this.bots.stop();
    this.hintDropper = new AbortController();
    const dropped = this.hintDropper.signal;
    this.botTable.think({ seat: viewer, bot, observation, isHint: true }, dropped).then(
      ({ move, remark }) => {
        if (dropped.aborted) return;
        this.amend({ hint: move, remark }, { hinting: false });
        this.askBots();
      },
      (error: unknown) => dropped.aborted || this.botTable.failed(error),
    );
  }

  acceptHandover(): void {
    this.viewer = this.state.get().handover ?? this.viewer;
    this.publish();
  }

  passDevice(): void {
    const { neighbour } = this.state.get();
    if (neighbour === undefined) return;
    this.viewer = 'spectator';
    this.heir = neighbour;
    this.publish();
  }

  /** Shows what a seat sees, whoever has it. With `undefined`, the screen is the players' again. */
  lookThrough(eyes: Viewer | undefined): void {
    this.eyes = eyes;
    this.state.set(this.describe());
    this.askBots();
  }

  /** Changes who has a seat, or a bot's settings. A bot that is thinking starts again. */
  setOccupant(seat: Seat, occupant: Occupant): void {
    this.seats = this.seats.with(seat, occupant);
    if (occupant && this.viewer === seat) this.viewer = 'spectator';
    this.publish();
  }

  /** Whether scenes carry what the bots are considering. */
  showCandidates(shown: boolean): void {
    this.showsCandidates = shown;
    this.consider(this.considered);
  }

  toFile(): MatchFile {
    const names = playersOf(this.seats).map(({ name }) => name);
    return toMatchFile(this.match, names);
  }

  private get people(): Seat[] {
    return this.seats.flatMap((bot, seat) => (bot ? [] : [seat]));
  }

  private get guardsSecrets(): boolean {
    return this.match.rules.hidden !== undefined && this.people.length > 1;
  }

  /** Returns whether the move was made. */
  private playFor(seat: Seat, move: unknown): boolean {
    const since = this.match.position;
    const refusal = attemptMove(this.match, seat, move);
    if (refusal) {
      this.amend({}, { refusal });
      return false;
    }
    // A bot's reasons stay on the board until a person has answered its move.
    if (!this.seats[seat]) this.considered = undefined;
    this.publish(since);
    return true;
  }

  private goBack(position: number | undefined): void {
    if (position === undefined) return;
    this.settings.onHelp?.('rewind', this.match.position);
    this.match.jump(position);
    this.considered = undefined;
    this.publish();
  }

  /** Just before the last move that a person made, unless a secret has come out since. */
  private undoPosition(): number | undefined {
    const { log, position, verdict } = this.match;
    for (let index = position - 1; index >= 0 && !verdict; index--) {
      if (log[index].reveals && !this.settings.undoesAnything) return undefined;
      if (!this.seats[log[index].seat]) return startOfTurn(this.match, index);
    }
    return undefined;
  }

  private describe(since?: number): SessionState {
    const { match } = this;
    const isPerson = (seat: Seat) => !this.seats[seat];
    const awaited = match.awaited.filter(isPerson);
    const waiting = awaited.length > 0 ? awaited : match.actors.filter(isPerson);
    // When a new round calls someone back, they look on, so the viewer's secrets must go too.
    const recalled = awaited.find((seat) => seat !== this.viewer && !this.awaited.includes(seat));
    this.awaited = awaited;
    const heir = waiting.find((seat) => seat === this.heir) ?? waiting.at(0);
    const staying = waiting.some((seat) => seat === this.viewer);
    const next = staying ? (this.guardsSecrets ? recalled : undefined) : heir;
    if (next !== undefined) this.viewer = this.guardsSecrets ? 'spectator' : next;
    const { eyes } = this;
    const scene = this.makeScene(eyes ?? this.viewer, playersOf(this.seats), since);
    const isBots = typeof eyes === 'number' && !isPerson(eyes);
    const passes = this.guardsSecrets && eyes === undefined;
    return {
      scene: {
        ...scene,
        ...(isBots && { frame: { ...scene.frame, moves: [] } }),
        stopwatch: this.stopwatch,
      },
      eyes,
      realTime: match.rules.tickRate !== undefined,
      canUndo: this.undoPosition() !== undefined,
      canRedo: match.position < match.length,
      handover: passes ? next : undefined,
      neighbour: passes ? after(this.viewer, waiting) : undefined,
    };
  }

  private publish(since?: number): void {
    const shown = this.state.get();
    const state = this.describe(since);
    const { frame, events } = state.scene;
    // A move that the viewer is not told of leaves no trace, not even a new scene.
    if (since !== undefined && events.length === 0 && sameData(frame, shown.scene.frame)) {
      this.state.set({ ...shown, canUndo: state.canUndo, canRedo: state.canRedo });
    } else {
      this.state.set(since === undefined ? state : this.withHintOf(shown, state, since));
      this.shownAt = performance.now() + this.settings.pace(events);
    }
    this.consider(this.considered);
    this.askBots();
    this.settings.onChange?.(this);
  }

  /** A bot that acts at the same time would wipe a hint before it is read, though the choice is the same. */
  private withHintOf(
    { scene: shown }: SessionState,
    state: SessionState,
    since: number,
  ): SessionState {
    const { seat, reveals } = this.match.log[since];
    const { frame } = state.scene;
    const isSameChoice =
      frame.viewer === shown.frame.viewer && sameData(frame.moves, shown.frame.moves);
    if (shown.hint === undefined || !this.seats[seat] || reveals || !isSameChoice) return state;
    return { ...state, scene: { ...state.scene, hint: shown.hint, remark: shown.remark } };
  }

  private amend(scene: Partial<Scene>, rest: Partial<SessionState> = {}): void {
    const state = this.state.get();
    this.state.set({ ...state, ...rest, scene: { ...state.scene, ...scene } });
  }

  private consider(considered: SessionState['considered']): void {
    this.considered = considered;
    const shown = this.showsCandidates ? considered : undefined;
    if (shown === this.state.get().considered) return;
    this.amend({ candidates: shown?.decision.candidates }, { considered: shown });
  }

  /** After a change, which outdates a hint and gives a bot that failed another try. */
  private askBots(): void {
    this.hintDropper?.abort();
    this.bots.wake();
    this.promptBots();
  }

  private promptBots(): void {
    const live = this.running && !this.paused;
    if (live) this.bots.prompt();
    else this.bots.stop();
    this.stopwatch = running(this.stopwatch, live && !this.match.outcome);
    this.amend({ thinking: this.bots.thinking, stopwatch: this.stopwatch }, { hinting: false });
  }
}

function attemptMove(match: Match, seat: Seat, move: unknown): Refusal | undefined {
  try {
    const result = match.play(seat, move);
    return result.ok ? undefined : { reason: result.reason, cause: { kind: 'illegal' } };
  } catch (error) {
    const reason = t('The rules failed: {reason}', { reason: inWords(messageOf(error)) });
    return { reason, cause: { kind: 'fault', error } };
  }
}

/** The next of the other seats, going round. */
function after(viewer: Viewer, seats: readonly Seat[]): Seat | undefined {
  if (viewer === 'spectator') return undefined;
  return seats.find((seat) => seat > viewer) ?? seats.find((seat) => seat < viewer);
}
