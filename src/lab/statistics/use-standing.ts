import { leadEvidence, separateGap, type Evidence } from './evidence.ts';
import { Lead, type Scores } from './lead.ts';
import { Moments } from './moments.ts';

/** Scores in the games in which something was used, and in those in which it was not. */
class AcrossGames {
  readonly used = new Moments();
  readonly unused = new Moments();

  get fewer(): number {
    return Math.min(this.used.games, this.unused.games);
  }

  get lead(): Evidence | undefined {
    if (this.fewer === 0) return undefined;
    return separateGap(this.unused.estimate('share'), this.used.estimate('share'), 'share');
  }
}

/** What the seats that used a card or a power scored more than those that could have, and didn't. */
export class UseStanding {
  /** Among rivals at one table. */
  private readonly within = new Lead();
  /** For what only some seats have, such as a deck's power. */
  private readonly holders = new AcrossGames();
  private readonly team = new AcrossGames();

  /** `times` is by place among the scored seats, and has nothing for a seat that lacks the thing. */
  add(scores: Scores, times: readonly (number | undefined)[]): void {
    const users: number[] = [];
    const rest: number[] = [];
    times.forEach((count, place) => count !== undefined && (count > 0 ? users : rest).push(place));
    if (users.length + rest.length === 0) return;
    const group = users.length > 0 ? 'used' : 'unused';
    this.team[group].add(scores.mean);
    if (users.length > 0 && rest.length > 0) scores.addLead(this.within, users, rest);
    else if (users.length + rest.length < times.length)
      this.holders[group].add(scores.meanOf([...users, ...rest]));
  }

  /** By the comparison that has the most games behind it, if there is any. */
  lead(isTeam: boolean): Evidence | undefined {
    if (isTeam) return this.team.lead;
    return this.within.games > this.holders.fewer
      ? leadEvidence(this.within.measured)
      : this.holders.lead;
  }
}
