// Figures in which each tester counts once, however many matches they played.
import { groupedBy } from '../../grouped-by.ts';
import { Moments, type Estimate, type Scale } from '../../statistics/moments.ts';
import type { Tested } from './tested.ts';

/** The values that one match gives of some measure: none, one or several. */
export type Measure = (entry: Tested) => number | readonly number[] | undefined;

const meanOf = (values: readonly number[]) => values.reduce((a, b) => a + b, 0) / values.length;

/** Testers who have shared an online table are not independent, so they form one party. */
export function partiesOf(entries: readonly Tested[]): Tested[][][] {
  const leaders = new Map<string, string>();
  const leaderOf = (tester = ''): string => {
    let leader = tester;
    for (let next = leaders.get(leader); next; next = leaders.get(leader)) leader = next;
    if (leader !== tester) leaders.set(tester, leader);
    return leader;
  };
  for (const [table, seated] of groupedBy(entries, ({ round }) => round.table)) {
    for (const { tester } of table === undefined ? [] : seated) {
      const [one, other] = [leaderOf(tester), leaderOf(seated[0].tester)];
      if (one !== other) leaders.set(one, other);
    }
  }
  return [...groupedBy(entries, ({ tester }) => leaderOf(tester)).values()].map((party) => [
    ...groupedBy(party, ({ tester }) => tester).values(),
  ]);
}

/** The mean of the testers' own means. Its `count` is of parties, on which the bounds rest. */
export function overTesters(
  parties: readonly Tested[][][],
  measure: Measure,
  scale: Scale,
): Estimate {
  const moments = new Moments();
  for (const [party, testers] of parties.entries()) {
    for (const entries of testers) {
      const values = entries.flatMap((entry) => measure(entry) ?? []);
      if (values.length > 0) moments.add(meanOf(values), party);
    }
  }
  return { ...moments.estimate(scale), count: moments.games };
}

export function median(values: readonly number[]): number | undefined {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return sorted.length > 0
    ? (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2
    : undefined;
}
