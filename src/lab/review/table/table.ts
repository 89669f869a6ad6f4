// Where a worker plays a review's games: the rules of each deal, who sits where, and the one game loop.
import type { BotSpec } from '../../../ai/bot-spec.ts';
import { createBot } from '../../../ai/create-bot.ts';
import { learnedFrom } from '../../../ai/learn/learned-bot.ts';
import type { Bot } from '../../../engine/bot.ts';
import { digestText } from '../../../engine/digest.ts';
import type { Game } from '../../../engine/game.ts';
import { Rng } from '../../../engine/rng.ts';
import type { Outcome, Rules, Seat } from '../../../engine/rules.ts';
import { Stepper } from '../../../engine/stepper.ts';
import { listMoves, unfinishedScores } from '../../../engine/turns.ts';
import { optionSets, seedOfGame } from '../../plan.ts';
import { beating, type Job, type Trail } from '../../play-games.ts';
import { Player, restrained, Turn, type Style } from './player.ts';
import { fits, Reader, type Choice } from './wording.ts';

export interface Seating {
  /** The seats that share a score. Rivals are teams of one, and a co-operative game has one team. */
  readonly teams: readonly (readonly Seat[])[];
  /** A game is given up at this length. A ban may leave a seat with no way to end it. */
  readonly longest: number;
}

/** A game in progress. Each seat has a stream of its own, so that one's choices move no other's luck. */
export interface Line {
  readonly stepper: Stepper;
  readonly players: readonly Player[];
  readonly streams: readonly Rng[];
  readonly trail: Trail;
}

export const RANDOM: BotSpec = { name: 'random', kind: 'random', settings: {} };
const MOST_KEPT = 24;

/** Deal `n` goes to the team `n` in turn, and all teams have one before the sides change. */
export const teamOfDeal = (deal: number, teams: number) => deal % teams;
export const setOfDeal = (deal: number, teams: number, sets: number) =>
  Math.floor(deal / teams) % sets;

interface Kept {
  readonly rules: Rules;
  readonly bots: Map<string, Bot>;
  reader?: Reader;
}

/** Jobs are short, and rules, wordings and solved games take time to build. */
const kept = new WeakMap<Game, Map<string, Kept>>();

export class Table {
  /** The deal in hand, and the line that is being played, for a report of a fault. */
  deal: number;
  trail: Trail = [];
  /** Moves made in this deal, in all its lines. */
  moves = 0;
  readonly hasBoard: boolean;
  private readonly pulse: Int32Array;
  private readonly sets;

  constructor(
    private readonly game: Game,
    readonly job: Job,
    readonly seating: Seating,
  ) {
    const { plan } = job;
    const layout = plan.strategy ? learnedFrom(plan.strategy).strategy.model.layout : undefined;
    const known = kept.get(game) ?? new Map<string, Kept>();
    if (known.size > MOST_KEPT) known.clear();
    kept.set(game, known);
    this.deal = job.from;
    this.hasBoard = layout?.board !== undefined;
    this.pulse = job.pulse ?? new Int32Array(3);
    this.sets = optionSets(game, plan).map((options) => {
      const key = digestText([options, plan.rulesVersion]);
      const made: Kept = known.get(key) ?? {
        rules: game.rules(options, plan.rulesVersion),
        bots: new Map<string, Bot>(),
      };
      known.set(key, made);
      const reader =
        made.reader && made.reader.layout === layout ? made.reader : new Reader(made.rules, layout);
      made.reader = reader;
      return { ...made, options, reader, players: new Map<Style, Player>() };
    });
  }

  get set() {
    return this.sets[setOfDeal(this.deal, this.seating.teams.length, this.sets.length)];
  }

  /** The seats of the team that this deal is about. */
  get team(): readonly Seat[] {
    return this.seating.teams[teamOfDeal(this.deal, this.seating.teams.length)];
  }

  get seed(): string {
    return seedOfGame(this.job.plan.seed, this.deal);
  }

  get isStuck(): boolean {
    return this.moves === this.job.stopAfter;
  }

  begin(deal: number): void {
    if (deal !== this.deal) this.moves = 0;
    this.deal = deal;
    this.trail = [];
    this.pulse[0] = deal;
    this.pulse[1] = this.moves;
  }

  /** A new game of the deal in hand. */
  start(subject: Style, others: Style): Line {
    const { rules } = this.set;
    this.trail = [];
    const styleOf = (seat: Seat) =>
      rules.unscored?.includes(seat) ? UNSCORED : this.team.includes(seat) ? subject : others;
    const seats = Array.from({ length: rules.seats }, (_, seat) => seat);
    return {
      stepper: Stepper.start(rules, new Rng(this.seed)),
      players: seats.map((seat) => this.seated(styleOf(seat), seat)),
      streams: seats.map((seat) => new Rng(`${this.seed}/bot/${seat}`)),
      trail: this.trail,
    };
  }

  /** Plays to the end. `watch` sees each move before it is made. */
  finish(line: Line, watch?: (turn: Turn, place: number) => void): Outcome {
    const { stepper, players, streams } = line;
    const { rules } = stepper;
    const limit = Math.min(rules.moveLimit ?? Infinity, this.seating.longest);
    let { outcome } = stepper;
    for (; !outcome && stepper.length < limit; outcome = stepper.outcome) {
      this.trail = line.trail;
      const seat = stepper.nextActor;
      const turn = new Turn(stepper, seat, stepper.moves(seat), this.set.reader);
      const place = turn.moves.length > 1 ? players[seat].choose(turn, streams[seat]) : 0;
      watch?.(turn, place);
      this.step(line, seat, turn.moves[place]);
    }
    return outcome ?? { scores: unfinishedScores(rules), reason: 'limit' };
  }

  step({ stepper, trail }: Pick<Line, 'stepper' | 'trail'>, seat: Seat, move: unknown): void {
    this.trail = trail;
    this.note(stepper, seat, move);
    stepper.step(seat, move);
  }

  note({ rules, state }: Stepper, seat: Seat, move: unknown): void {
    this.trail.push({ seat, move, alone: rules.actors(state).length === 1 });
    this.pulse[1] = ++this.moves;
    if (this.isStuck && this.deal === this.job.from) throw new Error('stopped');
  }

  /** A team draws its part of a mix once for a deal. */
  seated(style: Style, seat: Seat): Player {
    const { mix, force } = style;
    if (!mix || force) return this.playerOf(style);
    const team = this.seating.teams.findIndex((seats) => seats.includes(seat));
    const part = mix[new Rng(`${this.seed}/mix/${team}`).weighted(mix.map(({ weight }) => weight))];
    return this.playerOf(part.force ? restrained(style, part) : style);
  }

  playerOf(style: Style): Player {
    const { players } = this.set;
    let player = players.get(style);
    // Which seats a solver takes to be under the ban changes from deal to deal.
    if (player && !style.knowsBan) return player;
    const { strategy } = this.job.plan;
    const standIn: BotSpec = strategy ? { name: 'learned', kind: 'learned', settings: {} } : RANDOM;
    const bot = this.botOf(style.bot, style.knowsBan ? style.ban : undefined);
    player = new Player(style, bot, this.botOf(standIn), beating(this.pulse));
    players.set(style, player);
    return player;
  }

  rulesUnder(options: unknown): Rules {
    return this.game.rules(options, this.job.plan.rulesVersion);
  }

  /** The rules as they are for a team that may not take a choice. */
  banning(ban: Choice, team: readonly Seat[]): Rules {
    const { rules, reader } = this.set;
    const moves: Rules['moves'] = (state, seat, out) => {
      const all = listMoves(rules, state, seat);
      const wordings = team.includes(seat) ? reader.read(state, seat, all) : [];
      const left = all.filter((_, place) => !wordings[place] || !fits(ban, wordings[place]));
      for (const move of left.length > 0 ? left : all) out.push(move);
    };
    return { ...rules, moves, fast: undefined };
  }

  private botOf(spec: BotSpec, ban?: Choice): Bot {
    const { options, bots } = this.set;
    const { strategy, rulesVersion } = this.job.plan;
    if (spec.kind !== 'solver')
      return createBot(this.game, options, { strategy, ...spec }, rulesVersion);
    const key = JSON.stringify(ban ? [ban, this.team] : []);
    const rules = ban && this.banning(ban, this.team);
    const game = rules ? { ...this.game, rules: () => rules } : this.game;
    const bot = bots.get(key) ?? createBot(game, options, spec, rulesVersion);
    bots.set(key, bot);
    return bot;
  }
}

const UNSCORED: Style = { bot: RANDOM };
