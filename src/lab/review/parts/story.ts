// Sums up forecasts: how often a lead holds, changes hands or is overturned.
import type { GameRecord } from '../../play-games.ts';
import { Moments } from '../../statistics/moments.ts';
import type { Seating } from '../table/table.ts';
import { TENTHS, winShares } from '../table/forecast.ts';

export const HALFWAY = TENTHS / 2;
/** A winner is as good as known from where its chance stays at this or above. */
const KNOWN = 0.9;
/** A lead is clear if its chance is this far above the next, and a winner came back from this share of an even chance. */
const CLEAR = 0.45;
const LOST = 0.4;

export class Story {
  /** By tenth: whether the leader went on to win. The playouts name the leader, and the real game tests it. */
  readonly holds = Array.from({ length: TENTHS }, () => new Moments());
  /** How often a guess would name a winner. Where roles are dealt, several win. */
  readonly guesses = new Moments();
  readonly known = new Moments();
  readonly changes = new Moments();
  readonly comebacks = new Moments();
  /** The games that show a comeback and an early lead best, and the tenth at which. */
  comeback: { record: GameRecord; tenth: number; team: number; chance: number } | undefined;
  procession: { record: GameRecord; tenth: number; team: number } | undefined;

  constructor(
    private readonly teams: Seating['teams'],
    private readonly par: number,
  ) {}

  /** A game that nobody won has no story. */
  add(record: GameRecord): void {
    const shares = winShares(record.scores, this.teams, this.par);
    const team = shares.indexOf(Math.max(...shares));
    if (shares.every((share) => share > 0)) return;
    this.guesses.add(shares.filter((share) => share > 0).length / shares.length);
    const forecasts = record.statistics.map((chances) =>
      shares.map((_, place) => chances[place] ?? 0),
    );
    let [leader, changes] = [-1, 0];
    forecasts.forEach((chances, tenth) => {
      const best = Math.max(...chances);
      const leaders = [...chances.keys()].filter((place) => chances[place] > best - 1e-9);
      const next = Math.max(...chances.filter((_, place) => place !== leaders[0]));
      this.holds[tenth].add(leaders.filter((place) => shares[place] > 0).length / leaders.length);
      if (best - next < CLEAR) return;
      if (leader >= 0 && leader !== chances.indexOf(best)) changes++;
      leader = chances.indexOf(best);
    });
    this.changes.add(changes + Number(leader >= 0 && shares[leader] === 0));
    const own = forecasts.map((chances) => Math.min(1, chances[team] / shares[team]));
    const known = own.findLastIndex((chance) => chance < KNOWN) + 1;
    this.known.add(known / TENTHS);
    const chance = Math.min(...own.slice(HALFWAY));
    this.comebacks.add(Number(chance <= LOST / shares.length));
    if (record.moves === undefined) return;
    if (chance <= LOST / shares.length && chance < (this.comeback?.chance ?? 1))
      this.comeback = { record, team, chance, tenth: own.lastIndexOf(chance) };
    const isTelling =
      known > 0 &&
      (!this.procession || this.procession.tenth === 0 || known < this.procession.tenth);
    if (known < TENTHS && (isTelling || !this.procession))
      this.procession = { record, team, tenth: known };
  }
}
