import type { Standing } from './searcher.ts';

/** A prior of 1 counts as this many visits, so that a very short search follows its guide. */
const PRIOR_VISITS = 3;
/** A move with this share of the leader's visits is known well enough to be chosen over it. */
const WELL_KNOWN = 0.4;
/** Such moves are compared by a lower bound, of this much over the root of their visits. */
const CAUTION = 0.4;

/** The root's moves, best first. */
export function ranked(standings: Standing[], solved: boolean, level: number): Standing[] {
  /** Proofs outrank visits: a sure win comes first and a sure loss last. */
  const tier = ({ provenIn, value }: Standing) => {
    if (provenIn === undefined) return solved ? 0 : 0.5;
    return solved || value === 0 || value === 1 ? value : 0.5;
  };
  /** Among equal proofs, the quickest win or the slowest loss. */
  const haste = (a: Standing, b: Standing) =>
    a.provenIn !== undefined && b.provenIn !== undefined && a.value === b.value
      ? (a.provenIn - b.provenIn) * (a.value - level)
      : 0;
  const support = ({ visits, prior }: Standing) => visits + PRIOR_VISITS * prior;
  standings.sort(
    (a, b) => tier(b) - tier(a) || haste(a, b) || support(b) - support(a) || b.utility - a.utility,
  );
  // Visits follow large differences, but not the small one between a quick win and a slow one.
  const atLeast = ({ utility, visits }: Standing) => utility - CAUTION / Math.sqrt(visits);
  const [leader] = standings;
  let best = 0;
  for (const [place, rival] of standings.entries()) {
    if (solved || tier(rival) !== 0.5 || support(rival) < WELL_KNOWN * support(leader)) break;
    if (atLeast(rival) > atLeast(standings[best])) best = place;
  }
  standings.unshift(...standings.splice(best, 1));
  return standings;
}
