// How each seat and side fares when one bot plays them all.
import type { GameRecord } from '../../play-games.ts';
import type { Measured } from '../../statistics/evidence.ts';
import { Lead, Scores } from '../../statistics/lead.ts';
import { Moments, type Estimate } from '../../statistics/moments.ts';
import { inLooks } from '../contest.ts';
import type { Contender, Studio } from '../studio.ts';

export interface Standing {
  /** A team's place, or a side's name. */
  readonly key: string;
  readonly score: Estimate;
  /** What it scores more than its rivals. */
  readonly lead: Measured;
}

const MOST_GAMES = 12_000;
const NEAR = 0.02;

class Standings {
  private readonly all = new Map<string, { scores: Moments; lead: Lead }>();

  add(key: string, table: Scores, place: number, places: readonly number[]): void {
    const tally = this.all.get(key) ?? { scores: new Moments(), lead: new Lead() };
    this.all.set(key, tally);
    tally.scores.add(table.meanOf([place]));
    if (places.length > 1) table.addLead(tally.lead, [place], places.toSpliced(place, 1));
  }

  get list(): Standing[] {
    return [...this.all].map(([key, { scores, lead }]) => ({
      key,
      score: scores.estimate('share'),
      lead: lead.measured,
    }));
  }
}

export class Balance {
  readonly records: GameRecord[] = [];
  private readonly bySeat = new Standings();
  private readonly bySide = new Standings();
  private readonly byPair = new Standings();

  constructor(
    readonly studio: Studio,
    readonly bot: Contender,
  ) {}

  get seats(): Standing[] {
    return this.bySeat.list;
  }

  get sides(): Standing[] {
    return this.bySide.list;
  }

  /** Their keys are two sides with a line feed between. */
  get pairs(): Standing[] {
    return this.byPair.list;
  }

  get even(): number {
    const { seats } = this;
    return seats.reduce((sum, { score }) => sum + score.mean, 0) / seats.length;
  }

  /** The share of games that nobody won. */
  get draws(): Estimate {
    const { teams } = this.studio.seating;
    const draws = new Moments();
    for (const { scores } of this.records)
      draws.add(Number(teams.every(([seat]) => scores[seat] === scores[teams[0][0]])));
    return draws.estimate('share');
  }

  async play(name: string, allowance: number, near = NEAR): Promise<this> {
    const { studio, bot } = this;
    const bout = { kind: 'bout', subject: bot.style } as const;
    await inLooks(studio, studio.gamesFor(allowance, bot.cost, MOST_GAMES), async (from, to) => {
      for (const record of await studio.play(bout, name, from, to)) this.add(record);
      const all = [...this.seats, ...this.sides];
      return all.every(({ score }) => score.high - score.low < near * studio.scale);
    });
    return this;
  }

  private add(record: GameRecord): void {
    const { studio } = this;
    const { teams } = studio.seating;
    const table = new Scores(teams.map(([seat]) => record.scores[seat]));
    const places = [...teams.keys()];
    this.records.push(record);
    for (const place of places) {
      this.bySeat.add(`${place}`, table, place, places);
      const side = studio.sideOf(record.index, place);
      if (side) this.bySide.add(side, table, place, places);
      if (side && places.length === 2)
        this.byPair.add(`${side}\n${studio.sideOf(record.index, 1 - place)}`, table, place, places);
    }
  }
}

/** The one that is furthest from even. Of two, that is the favoured one. */
export function furthest(standings: readonly Standing[]): Standing {
  const distance = ({ lead }: Standing) => Math.abs(lead.mean) + 1e-9 * Math.sign(lead.mean);
  return standings.reduce((most, one) => (distance(one) > distance(most) ? one : most));
}
