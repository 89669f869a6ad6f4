// Measures that go on until they are settled, and the strict bounds that allow for that.
import type { GameRecord } from '../play-games.ts';
import type { Bounds, Interval } from '../statistics/bounds.ts';
import { leadEvidence } from '../statistics/evidence.ts';
import { figure } from '../statistics/figures.ts';
import { Lead } from '../statistics/lead.ts';
import { Moments } from '../statistics/moments.ts';
import type { Contender, Studio } from './studio.ts';

/** A measure is looked at after 1/16 of its games, 1/8, 1/4, 1/2 and all. */
const LOOKS = 5;
const FEWEST = 16;
/** Each kind of flaw has this risk of a false finding, shared among its tests and their looks. */
const RISK = 0.01;
/** A lead of so much, as in 55% against 45%, is the least that matters. */
export const MARGIN = 0.1;

export const strictRisk = (tests: number) => RISK / (LOOKS * Math.max(1, tests));

/** The bounds by which one of so many differences of score is judged. */
export function strict(lead: Interval, tests = 1): Bounds {
  return leadEvidence(lead).at(strictRisk(tests));
}

/** A solver's figure has no bounds. */
export const points = (interval: Interval) =>
  interval.low === interval.high
    ? `${Number((100 * interval.mean).toFixed(1))} points`
    : figure(interval, 'points', [0]).replace(/^(-?1) points/, '$1 point');
export const share = (interval: Interval) => figure(interval, 'share');
export const bare = ({ mean, low, high }: Interval): Interval => ({ mean, low, high });

/** Plays more and more, up to `most` games, until `take` says that it has seen enough. */
export async function inLooks(
  studio: Studio,
  most: number,
  take: (from: number, to: number) => Promise<boolean>,
): Promise<void> {
  let from = 0;
  for (let look = 1; look <= LOOKS; look++) {
    const to = studio.gamesFor(Math.max(FEWEST, most / 2 ** (LOOKS - look)), 1, most);
    if (to > from && ((await take(from, to)) || studio.purse.isOverdue)) return;
    from = Math.max(from, to);
  }
}

/** One team plays one way and the rest another. A team without rivals plays each deal both ways. */
export class Contest {
  private readonly scores = new Moments();
  private readonly rivals = new Moments();
  private readonly finishes = new Moments();
  private readonly leads = new Lead();

  constructor(
    private readonly studio: Studio,
    readonly subject: Contender,
    readonly others: Contender,
  ) {}

  get games(): number {
    return this.leads.games;
  }

  get score() {
    return this.scores.estimate('share');
  }

  get rival() {
    return this.rivals.estimate('share');
  }

  get lead() {
    return this.leads.measured;
  }

  /** How often it finishes ahead of a rival. A draw counts half, and two who both lost don't count. */
  get ahead() {
    return this.finishes.estimate('share');
  }

  get cost(): number {
    const { teams } = this.studio;
    const { subject, others } = this;
    return teams === 1
      ? subject.cost + others.cost
      : (subject.cost + (teams - 1) * others.cost) / teams;
  }

  /** `62% ± 3`, and where half is not an even score, what the others had. */
  get told(): string {
    const { score, rival } = this;
    const isHalved = this.studio.teams === 2 && Math.abs(score.mean + rival.mean - 1) < 1e-9;
    return isHalved ? share(score) : `${share(score)} to ${Math.round(100 * rival.mean)}%`;
  }

  /** Plays until the lead is known to within `near`, or until `isClear`. */
  async play(name: string, allowance: number, settings: Settling = {}): Promise<this> {
    const { studio, subject, others } = this;
    const { near = 0.025, most = 8000, isClear } = settings;
    const bout = { kind: 'bout', subject: subject.style, others: others.style } as const;
    await inLooks(studio, studio.gamesFor(allowance, this.cost, most), async (from, to) => {
      for (const record of await studio.play(bout, name, from, to)) this.add(record);
      const { low, high } = this.lead;
      return high - low < 2 * near * studio.scale || Boolean(isClear?.(this));
    });
    return this;
  }

  private add({ index, scores, statistics: [{ own, rival }] }: GameRecord): void {
    const { teams } = this.studio.seating;
    this.scores.add(own);
    this.rivals.add(rival);
    this.leads.add(own - rival);
    const others = teams.toSpliced(this.studio.teamOf(index), 1).map(([seat]) => scores[seat]);
    for (const other of teams.length === 1 ? [rival] : others) {
      if (own === other && own < Math.max(...others)) continue;
      this.finishes.add((1 + Math.sign(own - other)) / 2, index);
    }
  }
}

interface Settling {
  readonly near?: number;
  readonly most?: number;
  isClear?(this: void, contest: Contest): boolean;
}

/** For a contest that only has to say who is better. */
export function isDecided({ lead }: Contest): boolean {
  const { low, high } = strict(lead);
  return (low > 0 || high < 0) && lead.high - lead.low < Math.abs(lead.mean) * 0.6;
}
