// Every strategy against every other.
import type { Block } from '../../reports/report.ts';
import { bare, Contest, isDecided, MARGIN, share, strict } from '../contest.ts';
import { capital, findExample, wins } from '../examples.ts';
import type { Studio } from '../studio.ts';
import type { Strategy } from './scripts.ts';

export type Pair = readonly [Strategy, Strategy];

export const pairsOf = (ring: readonly Strategy[]): Pair[] =>
  ring.map((one, at) => [one, ring[(at + 1) % ring.length]]);

export class League {
  /** The latest first. */
  private readonly contests: Contest[] = [];

  constructor(
    private readonly studio: Studio,
    readonly all: readonly Strategy[],
  ) {}

  playAll(allowance: number): Promise<void> {
    const { studio, all } = this;
    // Among more than two, one against a crowd is not the mirror of the crowd against one.
    const pairs = all.flatMap((one, at) =>
      all.flatMap((other, place): Pair[] =>
        place > at || (place < at && studio.teams > 2) ? [[one, other]] : [],
      ),
    );
    return this.play(pairs, 'league', allowance);
  }

  /** Whether the first of each pair beats the second. Where that seems so but isn't sure, they play anew. */
  async confirm(pairs: readonly Pair[]): Promise<boolean> {
    if (pairs.some((pair) => this.result(...pair).lead.mean <= 0)) return false;
    const doubted = pairs.filter((pair) => !this.beats(...pair));
    if (doubted.length > 0)
      await this.play(doubted, 'league-again', this.studio.purse.allowance('doubt') / 2);
    return pairs.every((pair) => this.beats(...pair));
  }

  /** Of the first against the second. */
  result(one: Strategy, other: Strategy) {
    const between = this.contests.filter(({ subject, others }) =>
      [subject, others].every((it) => it === one || it === other),
    );
    const [latest] = between.filter(({ subject }) => subject === one || this.studio.teams <= 2);
    const { lead, ahead } = latest;
    if (latest.subject === one) return { lead, ahead };
    return {
      lead: { mean: -lead.mean, low: -lead.high, high: -lead.low },
      ahead: { mean: 1 - ahead.mean, low: 1 - ahead.high, high: 1 - ahead.low },
    };
  }

  beats(one: Strategy, other: Strategy): boolean {
    if (one === other) return false;
    const { lead } = this.result(one, other);
    return lead.mean >= MARGIN * this.studio.scale && strict(lead, this.contests.length).low > 0;
  }

  /** The three that come nearest to a cycle: their narrowest win is widest. */
  get ring(): Strategy[] | undefined {
    const simple = this.all.filter(({ title }) => title !== GOOD_PLAY);
    const rings = simple.flatMap((first, at) => {
      const rest = simple.slice(at + 1);
      return rest.flatMap((second) =>
        rest.flatMap((third) => (second === third ? [] : [[first, second, third]])),
      );
    });
    const width = (ring: Strategy[]) =>
      Math.min(...pairsOf(ring).map((pair) => this.result(...pair).lead.mean));
    const widest = rings.sort((a, b) => width(b) - width(a)).at(0);
    return widest && width(widest) > 0.5 * MARGIN * this.studio.scale ? widest : undefined;
  }

  chartOf(some: readonly Strategy[]): Block {
    const letterOf = (one: Strategy) => String.fromCharCode(65 + some.indexOf(one));
    const cells = some.flatMap((one) =>
      some.flatMap((other) =>
        one === other
          ? []
          : {
              ...bare(this.result(one, other).ahead),
              row: `${letterOf(one)}: ${one.title}`,
              column: letterOf(other),
            },
      ),
    );
    const note = 'How often the row finishes ahead of the column.';
    return {
      kind: 'heatMap',
      title: 'Strategy against strategy',
      note,
      scale: 'share',
      reference: 0.5,
      cells,
      columns: some.map(letterOf),
    };
  }

  private async play(pairs: readonly Pair[], name: string, allowance: number): Promise<void> {
    const settings = { near: 0.04, most: 4000, isClear: isDecided };
    const played = pairs.map((pair) =>
      new Contest(this.studio, ...pair).play(name, allowance / pairs.length, settings),
    );
    this.contests.unshift(...(await Promise.all(played)));
  }
}

export const GOOD_PLAY = 'good play';
export const MOST_CHARTED = 5;

export const against = (league: League, pair: Pair) => share(league.result(...pair).ahead);

export const example = (studio: Studio, [one, other]: Pair) =>
  findExample(studio, {
    ...{ subject: one, others: other, shows: wins },
    caption: (who) => `${capital(who)} goes by ${one.words}, and does better than ${other.words}.`,
  });
