// A first pass looks at every move briefly, and a second tests the few that look costly or lucky.
import type { Look } from './contest.ts';
import { LEAST, type Mark, type MatchReview } from './findings.ts';
import type { Approach, Reviewer, ReviewSettings } from './reviewer.ts';

const MOST_MARKS = 6;
/** The first pass's share of the work. */
const FIRST_PASS = 0.55;

type Later<Step> = Step extends (...given: infer Given) => infer Result
  ? (...given: Given) => Result | Promise<Result>
  : never;

/** A reviewer that has the match, and may be in another thread. */
export type Colleague = { [Step in Exclude<keyof Reviewer, 'open'>]: Later<Reviewer[Step]> } & {
  open: Later<(settings: ReviewSettings) => Approach>;
};

/** Shares a review among a crew, and shows all that it has so far after each step. */
export async function reviewMatch(
  crew: readonly Colleague[],
  settings: ReviewSettings,
  show: (sofar: MatchReview) => void,
): Promise<void> {
  const [first, ...others] = crew;
  const shared = { ...settings, workers: crew.length };
  const approach = await first.open(shared);
  if (approach.kind === 'puzzle') {
    for (let step = await first.puzzleStep(); step; step = await first.puzzleStep()) show(step);
    return;
  }
  const helpers = approach.solved ? [] : others;
  await Promise.all(helpers.map(async (one) => one.open({ ...shared, solvingSeconds: 0 })));
  const working = [first, ...helpers];

  const positions = Array.from({ length: approach.length + 1 }, (_, position) => position);
  const looks = await shareOut(
    working,
    positions,
    (one, position) => one.look(position),
    (some) => show(sofar(some, [], (FIRST_PASS * some.length) / positions.length)),
  );
  const suspects = await first.suspects(looks);
  const doneAfter = (tests: number) =>
    FIRST_PASS + ((1 - FIRST_PASS) * tests) / (suspects.length + 1);
  const marks = await shareOut(
    working,
    suspects,
    (one, suspect) => one.test(suspect),
    (some) => show(sofar(looks, some, doneAfter(some.length))),
  );
  show(sofar(looks, marks, 1));
}

/** Gives each item to the next who is free. `advanced` is shown the results up to the first gap. */
async function shareOut<Item, Result>(
  crew: readonly Colleague[],
  items: readonly Item[],
  work: (colleague: Colleague, item: Item) => Result | Promise<Result>,
  advanced: (results: readonly Result[]) => void,
): Promise<Result[]> {
  const results: Result[] = [];
  const waiting = items.entries();
  let whole = 0;
  const take = async (colleague: Colleague) => {
    for (const [place, item] of waiting) {
      results[place] = await work(colleague, item);
      while (whole in results) whole++;
      advanced(results.slice(0, whole));
    }
  };
  await Promise.all(crew.map(take));
  return results;
}

function sofar(
  looks: readonly Look[],
  tested: readonly (Mark | undefined)[],
  done: number,
): MatchReview {
  const size = ({ change, certainty }: Mark) =>
    Math.abs(change?.mean ?? 0) - Number(certainty === 'unsure');
  const marks = (['mistake', 'luck'] as const).flatMap((kind) =>
    tested
      .flatMap((mark) => (mark?.kind === kind ? mark : []))
      .sort((a, b) => size(b) - size(a))
      .slice(0, MOST_MARKS),
  );
  const isBlind =
    done === 1 && marks.length === 0 && looks.every(({ spread }) => spread < LEAST.suspect);
  return {
    kind: 'contest',
    chances: isBlind ? [] : looks.flatMap((look) => look.chances ?? []),
    marks: marks.sort((a, b) => a.position - b.position),
    done,
    isBlind,
  };
}
