import type { Metric } from '../result.ts';
import { separateGap, type Evidence } from '../statistics/evidence.ts';
import { listed } from '../statistics/figures.ts';
import { marginText, strongestFirst, told, toSettle, type Verdict } from '../statistics/verdict.ts';
import { headToHead, judgeLead, verdictsOf, type Contest, type Summary } from './contest.ts';

interface Entrant {
  readonly name: string;
  readonly score: Metric;
}

export const bestFirst = <T extends Entrant>(all: readonly T[]) =>
  all.toSorted((a, b) => b.score.mean - a.score.mean);

/** For those that each play games of their own. */
export const apart = (ahead: Entrant, behind: Entrant) =>
  separateGap(behind.score, ahead.score, 'share');

/** The best against each other. It is picked afterwards, so every pair takes a part of the risk. */
export function ranking<T extends Entrant>(
  run: Summary,
  entrants: readonly T[],
  leadOf: (ahead: T, behind: T) => Evidence,
): Contest {
  const [best, ...others] = bestFirst(entrants);
  const pairs = (entrants.length * others.length) / 2;
  return (risk) => {
    const all = others.map((other) => ({
      name: other.name,
      verdict: judgeLead(leadOf(best, other), risk / pairs),
    }));
    const said = all.flatMap(({ name, verdict }) =>
      verdict.kind === 'differs'
        ? `${best.name} scores more than ${name}, by ${told(verdict)}.`
        : [],
    );
    const sumUp = (kind: Verdict['kind']) => {
      const group = strongestFirst(all.filter(({ verdict }) => verdict.kind === kind));
      if (group.length === 0 || !run.isJudged) return [];
      const [{ name, verdict }] = group;
      const advice = toSettle(verdictsOf(group), run.games);
      if (group.length === 1) return [headToHead(best.name, name, verdict, advice)];
      const names = listed(
        group.map((one) => one.name),
        5,
      );
      const example = `it leads ${name} by ${told(verdict)}.`;
      return kind === 'even'
        ? [`${best.name} is level with ${names} to within ${marginText(verdict)}: ${example}`]
        : [
            `Too few games to tell whether ${best.name} is better than ${names}: ${example} ${advice}`,
          ];
    };
    return [...said, ...sumUp('even'), ...sumUp('open')];
  };
}
