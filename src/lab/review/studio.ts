// One set of rules on a pool, with the means to play, learn and find examples under them.
import type { Model } from '../../ai/learn/layout.ts';
import { formatStrategy, type Strategy } from '../../ai/learn/strategy.ts';
import type { Changes } from '../../engine/changes.ts';
import { RulesError } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import { sidesOf } from '../../engine/options.ts';
import type { Rules, Seat } from '../../engine/rules.ts';
import { ENDLESS_AFTER, playsTogether, scoredSeats } from '../../engine/turns.ts';
import type { Control } from '../control.ts';
import { groupedBy } from '../grouped-by.ts';
import { Classroom } from '../learning/classroom.ts';
import { learn } from '../learning/learn.ts';
import { changePlan, optionSets, type Plan } from '../plan.ts';
import type { GameRecord, Job } from '../play-games.ts';
import { streamGames, unlessAborted } from '../stream-games.ts';
import { Costs } from '../trust/costs.ts';
import type { Purse } from './purse.ts';
import type { Style } from './table/player.ts';
import { setOfDeal, teamOfDeal, type Seating } from './table/table.ts';
import type { Deals, Errand, Returns, ReviewJob } from './table/tasks.ts';

/** Ends a review that was stopped. What it has found by then stands. */
export class Stopped extends Error {}

/** A way to play, and what a game with it in every seat costs, in rough nanoseconds. */
export interface Contender {
  readonly title: string;
  readonly style: Style;
  readonly cost: number;
  /** A sentence on how it differs from what its title says. */
  readonly remark?: string;
}

export interface Role {
  readonly team: number;
  readonly side: string;
}

const SOUNDINGS = 48;
const LONGEST = { least: 300, times: 6 };
/** The learner's count of work leaves out the gradients of learning, and the bookkeeping of an experiment. */
const LEARNING_COST = 1.7;
const PLAYING_COST = 1.25;
/** The tabletop kit builds each view from a seat's memory, and each move from its declarations. */
const KIT_COST = 1.6;
/** Of posting a game and its record. */
export const GAME_COST = 60_000;

export class Studio {
  readonly rules: Rules;
  readonly sets: readonly unknown[];
  readonly costs: Costs;
  readonly seating: Seating;
  readonly slowness: number;
  /** Twice the deviation of a score, which is 1 in a game that one of two wins. Margins are scaled by it. */
  scale = 1;
  strategy: Strategy | undefined;
  private text: string | undefined;

  private constructor(
    readonly room: Classroom,
    readonly purse: Purse,
    readonly seed: string,
    readonly random: readonly GameRecord[],
  ) {
    const { game, plan } = room;
    this.rules = game.rules(plan.options, plan.rulesVersion);
    this.sets = optionSets(game, plan);
    this.costs = new Costs(this.rules, random);
    this.slowness = this.rules.features ? KIT_COST : 1;
    const longest = Math.max(LONGEST.least, LONGEST.times * this.costs.length);
    this.seating = {
      teams: teamsOf(this.rules, random),
      longest: Math.min(ENDLESS_AFTER, Math.ceil(longest)),
    };
  }

  static async open(game: Game, plan: Plan, purse: Purse, control: Control): Promise<Studio> {
    const room = new Classroom(game, plan, control);
    const random = await room.play({ games: SOUNDINGS, seed: `${plan.seed}/random` });
    if (room.isStopped) throw new Stopped();
    return new Studio(room, purse, plan.seed, random);
  }

  /** The same game with other options, and for a start the same strategy. */
  async under(changes: Changes): Promise<Studio> {
    const { game, control } = this.room;
    const plan = changePlan(game, { ...this.room.plan, seed: this.seed }, changes);
    const studio = await Studio.open(game, plan, this.purse, control);
    return Object.assign(studio, { scale: this.scale, strategy: this.strategy, text: this.text });
  }

  get game(): Game {
    return this.room.game;
  }

  get teams(): number {
    return this.seating.teams.length;
  }

  /** Of a random game. */
  get leastCost(): number {
    return GAME_COST + this.costs.ofSearch(0) * this.slowness * 0.3;
  }

  /** How many games an allowance pays for, in whole rounds of the teams and sides. */
  gamesFor(allowance: number, cost: number, most: number): number {
    const round = this.teams * this.sets.length;
    return Math.max(1, Math.round(Math.min(most, allowance / cost) / round)) * round;
  }

  teamOf(deal: number): number {
    return teamOfDeal(deal, this.teams);
  }

  optionsOf(deal: number): unknown {
    return this.sets[setOfDeal(deal, this.teams, this.sets.length)];
  }

  /** A team's deck or fighter in a deal, if the sides change. */
  sideOf(deal: number, team: number): string {
    const [seat] = this.seating.teams[team];
    return this.sets.length > 1 ? sidesOf(this.game, this.optionsOf(deal))[seat] : '';
  }

  /** A team's place with its side, which between them decide what it can ever be offered. */
  roleOf(deal: number): Role {
    const team = this.teamOf(deal);
    return { team, side: this.sideOf(deal, team) };
  }

  async play(task: Deals, name: string, from: number, to: number, withMoves = false) {
    const { pool, control } = this.room;
    const { seating } = this;
    const run = (job: Job) => pool.run(Object.assign({ task, seating }, job));
    const settings = { from, signal: control.signal, movesBelow: withMoves ? to : 0 };
    const records: GameRecord[] = [];
    const stream = streamGames({ size: pool.size, run }, this.planOf(name, to), settings);
    for await (const batch of stream) {
      records.push(...batch);
      if (records.length >= this.teams * this.sets.length && this.purse.isOverdue) break;
    }
    if (this.room.isStopped) throw new Stopped();
    this.purse.games += records.length;
    return records;
  }

  async ask(task: Errand, name: string): Promise<Returns> {
    if (this.room.isStopped) throw new Stopped();
    const { seating } = this;
    const job: ReviewJob = {
      plan: this.planOf(name),
      from: 0,
      to: 1,
      movesBelow: 0,
      task,
      seating,
    };
    const pending = this.room.pool.run(job);
    // After a stop, nobody is waiting to hear that the pool was closed.
    pending.catch(() => undefined);
    const batch = await unlessAborted(pending, this.room.control.signal);
    if (!batch) throw new Stopped();
    if (batch.fault) throw new RulesError(batch.fault.problem, batch.fault.seed, batch.fault.moves);
    if (task.kind === 'adapt') this.purse.games += task.games;
    return { strategy: undefined, ...batch };
  }

  /** Learns by self-play. `share` is of the most games that learning ever takes. */
  async learn(name: string, allowance: number, share: number, start?: Model): Promise<Strategy> {
    const course = await learn(this.room, {
      effort: allowance > 2e10 ? 'full' : 'quick',
      seed: `${this.seed}/${name}`,
      start,
      allowance: {
        share,
        work: allowance / LEARNING_COST / this.slowness,
        milliseconds: (4 * allowance) / 1e6 + 60_000 * this.room.pool.size,
      },
    });
    if (!course || this.room.isStopped) throw new Stopped();
    const { games, pace, result: model } = course;
    this.purse.games += games;
    this.purse.wasCut ||= pace.slowness > 1;
    const unknown = { rules: '', options: '', account: '', trials: [], beginner: 0.5 };
    return { ...unknown, game: this.game.id, games, complete: true, guides: true, pace, model };
  }

  /** From now on, the bot `learned` plays by this. */
  adopt(strategy: Strategy): void {
    this.strategy = strategy;
    this.text = formatStrategy(strategy);
  }

  /** What a game costs a strategy, to play or to learn from. */
  costOf({ pace }: Strategy, isLearning = false): number {
    return (
      GAME_COST +
      pace.work * pace.slowness * this.slowness * (isLearning ? LEARNING_COST : PLAYING_COST)
    );
  }

  planOf(name: string, games = 1): Plan {
    return { ...this.room.plan, strategy: this.text, seed: `${this.seed}/${name}`, games };
  }
}

/** Seats whose scores always agree, and do vary, are partners, whether or not the rules say so. */
function teamsOf(rules: Rules, random: readonly GameRecord[]): Seat[][] {
  const seats = scoredSeats(rules);
  if (playsTogether(rules)) return [seats];
  const keyOf = (seat: Seat) => {
    const scores = random.map((record) => record.scores[seat]);
    const usual = Math.max(
      ...[...groupedBy(scores, (one) => one).values()].map((all) => all.length),
    );
    return usual > scores.length - 4 ? seat : scores.join();
  };
  return [...groupedBy(seats, keyOf).values()];
}
