import { botOfSeat } from '../plan.ts';
import type { GameRecord } from '../play-games.ts';
import { Lead, Scores } from './lead.ts';
import type { Metrics } from './metrics.ts';
import { Moments } from './moments.ts';
import { UseStanding } from './use-standing.ts';

/** What a run's findings are tested on: the differences within each game, between seats, bots and sides. */
export class Standings {
  /** By place among the scored seats: its lead over the others. */
  readonly seats: readonly Lead[];
  /** `bots[b][a]`, for `a < b`: the lead of bot `a` over bot `b`. */
  readonly bots: readonly (readonly Lead[])[];
  /** By pairing, in the plan's order: the lead of the side that is listed first. */
  readonly matchups: readonly Lead[];
  readonly uses = new Map<string, UseStanding>();
  /** The mean score of each game's seats. */
  readonly table = new Moments();
  private isAlwaysLevel = true;
  private readonly places: readonly number[];
  private readonly others: readonly (readonly number[])[];
  /** By game within a round, then by bot: where it sits. */
  private readonly seatings: readonly (readonly (readonly number[])[])[];

  constructor(private readonly metrics: Metrics) {
    const { plan, scored, lineUps, definitions } = metrics;
    const places = scored.map((_, place) => place);
    this.places = places;
    this.others = places.map((place) => places.filter((other) => other !== place));
    this.seatings = plan.bots.map((_, index) =>
      plan.bots.map((_bot, bot) => places.filter((place) => botOfSeat(plan, index, place) === bot)),
    );
    const leads = (length: number) => Array.from({ length }, () => new Lead());
    this.seats = leads(places.length);
    this.bots = plan.bots.map((_, bot) => leads(bot));
    this.matchups = leads(plan.matchups && places.length === 2 ? lineUps.length / 2 : 0);
    for (const [key, { kind }] of Object.entries(definitions)) {
      if (kind === 'use') this.uses.set(key, new UseStanding());
    }
  }

  add(record: GameRecord): void {
    const { metrics, places } = this;
    const own = metrics.scored.map((seat) => record.scores[seat]);
    const scores = new Scores(own);
    this.table.add(scores.mean);
    this.isAlwaysLevel &&= own.every((score) => score === own[0]);
    for (const place of places) scores.addLead(this.seats[place], [place], this.others[place]);

    const seating = this.seatings[record.index % this.seatings.length];
    this.bots.forEach((leads, second) =>
      leads.forEach((lead, first) => scores.addLead(lead, seating[first], seating[second])),
    );
    if (this.matchups.length > 0) {
      // Each pairing is listed in both seat orders, one after the other.
      const lineUp = metrics.lineUpIn(record.index);
      scores.addLead(this.matchups[lineUp >> 1], [lineUp % 2], [1 - (lineUp % 2)]);
    }
    for (const [key, use] of this.uses) {
      use.add(
        scores,
        metrics.scored.map((seat) => record.statistics[seat][key]),
      );
    }
  }

  /** The score of an even seat, if every game has shared out the same total. */
  get evenScore(): number | undefined {
    const { mean, deviation } = this.table.estimate('share');
    return deviation === 0 ? mean : undefined;
  }

  /** Whether the seats win or lose together. Rules need not declare it, but draws alone don't show it. */
  get isTeam(): boolean {
    if (this.metrics.playsTogether) return true;
    const { evenScore, places } = this;
    const isDraws = evenScore !== undefined && [1 / 2, 1 / places.length].some(isAbout(evenScore));
    return this.isAlwaysLevel && this.table.games > 1 && !isDraws;
  }
}

const isAbout = (value: number) => (other: number) => Math.abs(value - other) < 1e-9;
