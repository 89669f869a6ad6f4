import type { Observation } from '../../../engine/bot.ts';
import type { Seat } from '../../../engine/rules.ts';
import { scoredSeats, unfinishedScores } from '../../../engine/turns.ts';
import type { Bounds, Finding, Share, Solved } from '../answer.ts';
import { LISTING_SHARE } from '../budget.ts';
import type { Sides } from '../sides.ts';
import { bySeat, figuresOf, WIDEST_ESTIMATE, type Task } from '../task.ts';
import { BySight } from './by-sight.ts';
import { Cfr } from './cfr.ts';
import { Form, type Strategy } from './form.ts';
import { InformationSets } from './sequence-form.ts';
import { Tree } from './tree.ts';

export const CFR_TOLERANCE = 0.0005;
/** A small game goes on beyond its tolerance, for so many visits of its ends, so that a third reads as a third. */
const POLISH = { visits: 1e7, iterations: 20_000, gain: 1e-7 };
/** Where CFR need not converge, or the tree is only a sample, more iterations than this are wasted. */
const MOST_HOPEFUL = 1000;
/** Two standard errors of a mean score are at most this, over the root of the samples. */
const SAMPLING_ERROR = 1;

/** A game with secrets, in sequence form: CFR for several seats, and a best response for one. */
export class ByCfr implements Solved {
  private readonly sets: InformationSets;
  private readonly players: Seat[];
  private readonly level: number;
  private readonly form: Form;
  private readonly strategy: Strategy;
  private readonly bySight: BySight;
  /** False if a limit left no room for a second sample of deals, so that no figure can be trusted. */
  private readonly isJudged: boolean;

  /** `sides` are given where there is one scored seat, or two with opposed scores. */
  constructor(
    private readonly task: Task,
    private readonly sides: Sides | undefined,
  ) {
    const { model, budget, start } = task;
    const { rules } = model;
    this.players = scoredSeats(rules).filter((seat) => model.plays(seat));
    this.level = sides?.level ?? unfinishedScores(rules)[0];
    this.sets = new InformationSets(rules.seats, budget);
    const tree = (roots: Task['start'], share: number) => {
      const settings = {
        keepsStates: task.keepsStates,
        share,
        onEnding: sides?.verify.bind(sides),
      };
      return new Form(
        rules.seats,
        this.sets,
        new Tree(model, this.sets, budget, settings).walk(roots),
      );
    };
    this.form = tree(start, start.draw ? LISTING_SHARE / 2 : LISTING_SHARE);
    this.strategy = this.improve(start.draw ? LISTING_SHARE : 1);
    // A strategy that is judged on the deals that it was made for seems to know the cards.
    this.isJudged = !start.draw || !budget.limit;
    if (start.draw && this.isJudged) {
      this.form = tree(model.sample('deal', start.results.length, start.draw), 1);
      this.strategy = this.form.normalised(this.strategy);
    }
    this.bySight = new BySight(this.sets, this.form, this.strategy);
  }

  get isPlayable(): boolean {
    return this.isJudged && this.gains(this.strategy, 1, 0) <= WIDEST_ESTIMATE;
  }

  /** The first player's score: what its strategy is sure of, and the most that any could get. */
  get bounds(): Bounds {
    const { form, strategy, sides } = this;
    if (!this.isJudged) return { low: 0, high: 1 };
    const [seat, rival] = this.players;
    const high = form.respond(seat, strategy, 1);
    if (!sides || rival === undefined) return { low: form.score(seat, strategy, 0), high };
    return { low: Math.min(high, sides.scoreOf(rival, form.respond(rival, strategy, 1))), high };
  }

  play(observation: Observation): Share[] | undefined {
    return this.bySight.play(observation);
  }

  report(): Finding {
    const { form, strategy, sides, players, level, bySight } = this;
    const { model, start, tolerance = CFR_TOLERANCE } = this.task;
    const method = players.length === 1 ? 'best-response' : 'cfr';
    const exploitability = this.gains(strategy, 1, 0);
    const isKnown = this.isPlayable;
    const found = {
      method,
      ...(players.length > 1 && this.isJudged && { exploitability }),
      informationSets: this.sets.size,
      strategy: isKnown ? bySight.advice(model.rules) : [],
      notes: isKnown ? this.forgetting(exploitability) : [],
    } as const;
    const scoreOf = (seat: Seat) => form.score(seat, strategy, level);
    if (!sides)
      return {
        ...found,
        exact: false,
        bounds: null,
        values: isKnown ? bySeat(model, scoreOf) : null,
      };
    const { low, high } = this.bounds;
    const value = Math.min(high, Math.max(low, scoreOf(sides.seat)));
    const figures = figuresOf(model, sides, { low, high }, tolerance, value);
    const margin = start.draw ? SAMPLING_ERROR / Math.sqrt(start.results.length) : 0;
    const { bounds } = figuresOf(
      model,
      sides,
      { low: low - margin, high: high + margin },
      tolerance,
    );
    return { ...found, ...figures, bounds, tolerance };
  }

  /** The mean of what each seat gains by a best response, with these scores for unexplored games. */
  private gains(strategy: Strategy, responding: number, keeping: number): number {
    const { form, players } = this;
    const gainOf = (seat: Seat) =>
      form.respond(seat, strategy, responding) - form.score(seat, strategy, keeping);
    return Math.max(0, players.reduce((sum, seat) => sum + gainOf(seat), 0) / players.length);
  }

  private improve(share: number): Strategy {
    const { form, players, level } = this;
    const { budget, start, tolerance = CFR_TOLERANCE } = this.task;
    const cfr = new Cfr(form, players, level);
    if (players.length === 1) {
      const { strategy } = cfr;
      form.respond(players[0], strategy, 0, strategy);
      return strategy;
    }
    const most = this.sides && !start.draw ? Infinity : MOST_HOPEFUL;
    const polish = Math.min(POLISH.iterations, POLISH.visits / form.payoffs.count);
    // What is unexplored leaves a doubt that no iteration removes.
    const enough = Math.max(
      tolerance / 2,
      (this.gains(cfr.strategy, 1, 0) - this.gains(cfr.strategy, level, level)) / 100,
    );
    budget.stage = 'Balancing the strategies';
    for (let check = 1; budget.hasTime(share); cfr.iterate()) {
      if (cfr.iterations < check) continue;
      check = Math.ceil(1.1 * check) + 8;
      const gain = this.gains(cfr.strategy, level, level);
      budget.stage = `Balancing the strategies: exploitability ${gain.toPrecision(2)}`;
      if (gain <= Math.min(enough, POLISH.gain)) break;
      if (cfr.iterations >= polish && (gain <= enough || cfr.iterations >= most)) break;
    }
    return cfr.strategy;
  }

  private forgetting(exploitability: number): string[] {
    const { bySight, players } = this;
    if (bySight.forgetful === undefined) return [];
    const { seat, view } = this.sets.sightAt(bySight.forgetful);
    const loss = this.gains(bySight.strategy, 1, 0);
    const cost =
      loss - exploitability < CFR_TOLERANCE
        ? 'Here that costs nothing.'
        : `That ${players.length > 1 ? 'raises their exploitability to' : 'costs them'} ${loss.toPrecision(2)}: keep what matters in the view.`;
    return [
      `Seat ${seat}'s view forgets what the seat once knew: ${JSON.stringify(view)} can follow different pasts. The values are for players who remember. The strategy below and the solver bot go by the view alone. ${cost}`,
    ];
  }
}
