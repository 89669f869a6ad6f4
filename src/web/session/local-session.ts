import { parseBot, presetNames, type BotSpec } from '../../ai/index.ts';
import { messageOf } from '../../engine/errors.ts';
import { toMatchFile } from '../../engine/index.ts';
import type { Decision, Match, MatchFile, Seat, Viewer } from '../../engine/index.ts';
import type { Scene } from '../../ui/index.ts';
import { createSignal, type Signal } from '../../ui/signal.ts';
import { sceneMaker } from './scene.ts';
import { playersOf, type Occupant } from './seats.ts';
import type { Session, SessionState } from './session.ts';
import type { Thinker } from './thinker.ts';

export interface LocalSettings {
  readonly thinker: Thinker;
  /** The least time that a bot takes, in milliseconds, so that its move can be followed. */
  readonly pace: () => number;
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
  private running = false;
  private paused = false;
  private showsCandidates = false;
  private considered: SessionState['considered'];
  /** Counts the questions put to the thinker, so that a late answer to an old one is dropped. */
  private question = 0;

  constructor(
    readonly match: Match,
    public seats: readonly Occupant[],
    private readonly settings: LocalSettings,
  ) {
    this.makeScene = sceneMaker(match);
    // With secrets and a shared device, nobody's hand shows until its owner says so.
    this.viewer = this.guardsSecrets ? 'spectator' : (this.people.at(0) ?? 'spectator');
    this.state = createSignal(this.describe());
  }

  start(): void {
    this.running = true;
    this.askBots();
  }

  stop(): void {
    this.running = false;
    this.question++;
    this.settings.thinker.close();
  }

  setPaused(paused: boolean): void {
    if (paused === this.paused) return;
    this.paused = paused;
    this.askBots();
  }

  play(move: unknown): void {
    if (this.viewer === 'spectator') this.refuse('You are watching this match.');
    else this.playFor(this.viewer, move);
  }

  undo(): void {
    const position = this.undoPosition();
    if (position === undefined) return;
    this.settings.onHelp?.('rewind', this.match.position);
    this.match.jump(position);
    this.considered = undefined;
    this.publish();
  }

  redo(): void {
    const { match } = this;
    if (!match.redo()) return;
    while (match.position < match.length && this.seats[match.log[match.position].seat]) {
      match.redo();
    }
    this.considered = undefined;
    this.publish();
  }

  hint(): void {
    const { viewer, match } = this;
    const { scene, hinting } = this.state.get();
    if (viewer === 'spectator' || scene.frame.moves.length === 0 || hinting) return;
    const strongest = parseBot(match.game, presetNames(match.game).at(-1) ?? 'mcts:1000');
    this.settings.onHelp?.('hint', match.position);
    this.amend({ thinking: [] }, { hinting: true });
    void this.ask(viewer, strongest, 0, ({ move }) => {
      this.amend({ hint: move }, { hinting: false });
      this.askBots();
    });
  }

  acceptHandover(): void {
    this.viewer = this.state.get().handover ?? this.viewer;
    this.publish();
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

  private playFor(seat: Seat, move: unknown): void {
    const since = this.match.position;
    try {
      const result = this.match.play(seat, move);
      if (!result.ok) return this.refuse(result.reason);
    } catch (error) {
      return this.refuse(`The rules failed: ${messageOf(error)}`);
    }
    // A bot's reasons stay on the board until a person has answered its move.
    if (!this.seats[seat]) this.considered = undefined;
    this.publish(since);
  }

  /** Just before the last move that a person made, unless a secret has come out since. */
  private undoPosition(): number | undefined {
    const { log, position, verdict } = this.match;
    for (let index = position - 1; index >= 0 && !verdict; index--) {
      if (log[index].reveals) return undefined;
      if (!this.seats[log[index].seat]) return index;
    }
    return undefined;
  }

  private describe(since?: number): SessionState {
    const { match } = this;
    const waiting = match.actors.filter((seat) => !this.seats[seat]);
    const next = waiting.some((seat) => seat === this.viewer) ? undefined : waiting.at(0);
    if (next !== undefined) this.viewer = this.guardsSecrets ? 'spectator' : next;
    return {
      scene: this.makeScene(this.viewer, playersOf(this.seats), since),
      canUndo: this.undoPosition() !== undefined,
      canRedo: match.position < match.length,
      handover: this.guardsSecrets ? next : undefined,
    };
  }

  private publish(since?: number): void {
    this.state.set(this.describe(since));
    this.consider(this.considered);
    this.settings.onChange?.(this);
    this.askBots();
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

  private refuse(reason: string): void {
    this.amend({}, { refusal: { reason } });
  }

  private askBots(): void {
    const seat = this.match.actors.find((actor) => this.seats[actor]);
    const bot = seat !== undefined && this.running && !this.paused && this.seats[seat];
    this.amend({ thinking: bot ? [seat] : [] }, { hinting: false });
    if (bot) {
      void this.ask(seat, bot, this.settings.pace(), ({ move }) => this.playFor(seat, move));
    } else {
      this.question++;
      this.settings.thinker.cancel();
    }
  }

  private async ask(
    seat: Seat,
    bot: BotSpec,
    pace: number,
    answered: (decision: Decision) => void,
  ) {
    const { game, options, rulesVersion, seed, position } = this.match;
    const question = ++this.question;
    let decided = false;
    const progress = (decision: Decision) => {
      // Progress comes by a channel of its own, so it can arrive after the answer.
      if (question === this.question && !decided) this.consider({ seat, decision });
    };
    const { thinker } = this.settings;
    thinker.cancel();
    try {
      const observation = this.match.observe(seat);
      const asked = { game: game.id, options, rulesVersion, bot, observation };
      const paced = new Promise((resolve) => setTimeout(resolve, pace));
      const decision = await thinker.think({ ...asked, seed: `${seed}/bot/${position}` }, progress);
      progress(decision);
      decided = true;
      await paced;
      if (question === this.question) answered(decision);
    } catch (error) {
      if (question !== this.question) return;
      const reason = `The bot failed. ${messageOf(error)} Reload the page to try again.`;
      this.amend({ thinking: [] }, { hinting: false, refusal: { reason } });
    }
  }
}
