import { presetNames } from '../../ai/bots.ts';
import { listNames } from '../../engine/added-options.ts';
import { messageOf, RulesError } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import { Match } from '../../engine/match.ts';
import type { ChatLine, Position, Table, Terms } from '../../engine/online/updates.ts';
import { fillStoredOptions, publicOptions } from '../../engine/options.ts';
import type { Seat, Viewer } from '../../engine/rules.ts';
import { notAllowed, Refusal } from '../refusal.ts';
import type { Settings } from '../settings.ts';
import type { MatchRecord, MoveRecord, Occupant, Setup, StoredMatch } from '../store/records.ts';
import { Overrun, soonWithinSeconds, withinSeconds } from '../time-limit.ts';

/** A whole match is replayed within this multiple of the limit on one move. */
const REPLAY_LEEWAY = 5;

function predates(options: readonly string[]): Refusal {
  return new Refusal(
    'fault',
    `This match began before the game gained ${listNames(options)}. The server's operator can open it with the new defaults, by setting PLAYBENCH_NEW_DEFAULTS=1.`,
  );
}

/** A match as its records leave it. It knows nothing of time, sockets or storage. */
export class HostedMatch {
  readonly setup: Setup;
  readonly client: string;
  readonly match: Match;
  readonly terms: Terms;
  readonly chat: ChatLine[] = [];
  seats: readonly Occupant[];
  /** The id of the rematch. */
  next: string | null = null;
  readonly counts = { seats: 0, move: 0, rewind: 0, end: 0, chat: 0, rematch: 0 };
  recordCount = 0;

  /** The text of each move by its id. A seat has its own ids, so a clash tells it nothing. */
  private readonly moveIds = new Map<string, string>();
  private readonly positions = new Map<Viewer, Position>();
  private turn: { over: boolean; actors: readonly Seat[]; awaited: readonly Seat[] };

  constructor(
    game: Game,
    { id, setup, client, records }: StoredMatch,
    private readonly settings: Pick<Settings, 'rulesSeconds' | 'newDefaults'>,
  ) {
    const { seed, seedChosen, rulesVersion, clock } = setup;
    this.setup = setup;
    this.client = client;
    this.seats = setup.seats;
    this.match = this.rule(() => {
      if (rulesVersion > game.rulesVersion) throw new Error('it needs newer rules');
      const { options, added } = fillStoredOptions(
        game,
        setup.options,
        rulesVersion,
        'Stored match',
      );
      return new Match(game, { options, seed, rulesVersion, newDefaults: added });
    });
    const { newDefaults } = this.match;
    if (newDefaults.length > 0 && !settings.newDefaults) throw predates(newDefaults);
    this.turn = this.rule(() => {
      for (const record of records) {
        const refusal = this.fold(record);
        if (refusal !== undefined) throw new Error(`record ${this.recordCount}: ${refusal}`);
        this.count(record);
      }
      return this.readTurn();
    }, REPLAY_LEEWAY);
    const options = publicOptions(game, this.match.options);
    const { arranged, rematchOf } = setup;
    const bots = arranged ? [] : [...new Set(['random', ...presetNames(game)])];
    this.terms = {
      id,
      game: game.id,
      rulesVersion,
      options,
      seedChosen,
      clock,
      bots,
      ...(arranged && { arranged }),
      ...(rematchOf && { rematchOf }),
      ...(newDefaults.length > 0 && { newDefaults }),
    };
  }

  /** A match starts when its last seat is taken, and no seat empties after that. */
  get status(): Table['status'] {
    if (this.seats.some(({ player, bot }) => !player && !bot)) return 'lobby';
    return this.turn.over ? 'over' : 'playing';
  }

  get actors(): readonly Seat[] {
    return this.status === 'playing' ? this.turn.actors : [];
  }

  get awaited(): readonly Seat[] {
    return this.status === 'playing' ? this.turn.awaited : [];
  }

  /** The seats that people are playing. */
  get people(): Seat[] {
    return this.seats.flatMap(({ player, bot }, seat) => (player && !bot ? [seat] : []));
  }

  isScored(seat: Seat): boolean {
    return !this.match.rules.unscored?.includes(seat);
  }

  viewerOf(digest: string): Viewer {
    const seat = this.seats.findIndex(({ player }) => player?.digest === digest);
    return seat < 0 ? 'spectator' : seat;
  }

  moveWithId(seat: Seat, id: string): string | undefined {
    return this.moveIds.get(`${seat}:${id}`);
  }

  position(viewer: Viewer): Position {
    return this.positions.get(viewer) ?? this.rule(() => this.readPosition(viewer));
  }

  /** Applies a record. A move that is illegal, or that one of `viewers` can't be shown, throws. */
  async apply(record: MatchRecord, viewers: readonly Viewer[]): Promise<void> {
    if (record.kind === 'move') await this.play(record, viewers);
    else if (record.kind === 'rewind' || record.kind === 'end') this.overrule(record);
    else this.fold(record);
    this.count(record);
  }

  /** Runs code that calls the rules. Whatever it throws may hold secrets, so it is a RulesError. */
  rule<T>(call: () => T, leeway = 1): T {
    try {
      return this.setup.custom ? withinSeconds(this.settings.rulesSeconds * leeway, call) : call();
    } catch (cause) {
      throw this.faultOf(cause);
    }
  }

  private faultOf(cause: unknown): Error {
    if (cause instanceof Overrun || cause instanceof RulesError) return cause;
    return new RulesError(messageOf(cause), this.setup.seed, [], { cause });
  }

  private async play(record: MoveRecord, viewers: readonly Viewer[]): Promise<void> {
    const call = () => this.playAndShow(record, viewers);
    let refusal: string | undefined;
    try {
      refusal = this.setup.custom
        ? await soonWithinSeconds(this.settings.rulesSeconds, call)
        : call();
    } catch (cause) {
      throw this.faultOf(cause);
    }
    if (refusal !== undefined) throw notAllowed(refusal);
  }

  private playAndShow(record: MoveRecord, viewers: readonly Viewer[]): string | undefined {
    const refusal = this.fold(record);
    if (refusal !== undefined) return refusal;
    try {
      this.positions.clear();
      for (const viewer of viewers) this.readPosition(viewer);
      this.turn = this.readTurn();
      return undefined;
    } catch (error) {
      this.positions.clear();
      this.match.undo();
      throw error;
    }
  }

  private overrule(record: MatchRecord): void {
    this.positions.clear();
    this.turn = this.rule(() => {
      this.fold(record);
      return this.readTurn();
    }, REPLAY_LEEWAY);
  }

  /** Returns the reason, if the record is a move that the rules refuse. */
  private fold(record: MatchRecord): string | undefined {
    switch (record.kind) {
      case 'move': {
        const result = this.match.playText(record.seat, record.text);
        return result.ok ? undefined : result.reason;
      }
      case 'rewind':
        this.match.jump(record.position);
        break;
      case 'end':
        this.match.end({ scores: record.scores, reason: record.reason });
        break;
      case 'seats':
        this.seats = record.seats;
        break;
      case 'chat':
        this.chat.push({ from: record.from, name: record.name, text: record.text });
        break;
      case 'rematch':
        this.next = record.next;
    }
    return undefined;
  }

  private count(record: MatchRecord): void {
    this.counts[record.kind]++;
    this.recordCount++;
    if (record.kind === 'move' && record.id) {
      this.moveIds.set(`${record.seat}:${record.id}`, record.text);
    }
  }

  private readTurn() {
    const { outcome, actors, awaited } = this.match;
    return { over: outcome !== undefined, actors, awaited };
  }

  private readPosition(viewer: Viewer): Position {
    const { match } = this;
    const { actors, outcome = null } = match;
    const position = { view: match.view(viewer), actors, moves: match.moves(viewer), outcome };
    this.positions.set(viewer, position);
    return position;
  }
}
