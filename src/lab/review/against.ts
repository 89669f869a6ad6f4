// What a change of rules did: this review beside an earlier one.
import { InputError, quote } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import { settingsBetween } from '../conditions.ts';
import type { Interval } from '../statistics/bounds.ts';
import { normalReach, USUAL_RISK } from '../statistics/bounds.ts';
import { figure, listed } from '../statistics/figures.ts';
import { points } from './contest.ts';
import type { Finding, Review } from './format.ts';
import { inPoints } from './parts/choice-charts.ts';

/** Each review learns for itself, and a smaller change than this may be no more than its bot's habits. */
const LEAST = { score: 0.02, share: 0.04, amount: 0.05 };
const RISK = 0.02;
const MOST_CHARTED = 10;

export function requireSameGame(game: Game, earlier: Review): void {
  if (earlier.game !== game.id)
    throw new InputError(`The earlier review is of ${quote(earlier.game)}, not of ${game.id}.`);
}

/** The reviews' errors are taken to be independent. Shared seeds only make them smaller. */
function change(before: Interval, after: Interval, tests: number, least: number) {
  const mean = after.mean - before.mean;
  const down = Math.hypot(after.mean - after.low, before.high - before.mean);
  const up = Math.hypot(after.high - after.mean, before.mean - before.low);
  const widening = normalReach(RISK / tests) / normalReach(USUAL_RISK);
  const differs = Math.abs(mean) > Math.max(least, widening * (mean > 0 ? down : up));
  return { mean, low: mean - down, high: mean + up, differs };
}

const isWhole = ({ complete, details }: Review) =>
  complete && details.every(({ kind }) => kind !== 'hurried');

export function changeFindings(earlier: Review, review: Review): Finding[] {
  const about = {
    part: 'changes',
    level: 'note',
    firm: isWhole(earlier) && isWhole(review),
  } as const;
  const settings = settingsBetween(earlier.options, review.options);
  const flawsOf = ({ details }: Review) => details.filter(({ level }) => level === 'flaw');
  const lacking = (one: Review, other: Review) =>
    flawsOf(one)
      // A review that was stopped may not have come to that part.
      .filter(
        ({ part }) =>
          other.complete ||
          (part === 'choices' &&
            other.details.some(({ kind, replay }) => kind === 'worths' && replay)),
      )
      .filter(
        ({ kind, subject }) =>
          !flawsOf(other).some((flaw) => flaw.kind === kind && flaw.subject === subject),
      );
  const titled = ({ title }: Finding) => `“${title}”`;
  const [gone, added] = [lacking(earlier, review), lacking(review, earlier)];
  const measures = Object.entries(review.measures).filter(([key]) =>
    Object.hasOwn(earlier.measures, key),
  );
  const moved = measures.flatMap(([key, after]) => {
    const before = earlier.measures[key];
    const least = after.scale === 'share' ? LEAST.share : LEAST.amount * Math.abs(before.mean);
    const told = (one: Interval) =>
      figure({ mean: one.mean, low: one.low, high: one.high }, after.scale);
    if (!change(before, after, measures.length, least).differs) return [];
    return `${after.label} went from ${told(before)} to ${told(after)}.`;
  });
  const sentences = [
    settings.length > 0
      ? `Since the earlier review: ${listed(settings, 6)}. Any edits to the rules' code are not listed, but count too.`
      : "The options are those of the earlier review, so any change is in the rules' code, or in how the bots play.",
    gone.length > 0 ? `No longer found: ${listed(gone.map(titled))}.` : '',
    ...gone.flatMap((flaw) => stillStrong(flaw, earlier, review)),
    added.length > 0 ? `Newly found: ${listed(added.map(titled))}.` : '',
    ...(moved.length > 0
      ? moved
      : [
          `None of the ${measures.length} overall figures that both reviews have, such as fairness and length, clearly changed.`,
        ]),
  ];
  const rows = measures.map(([key, after]) => [
    after.label,
    ...[earlier.measures[key], after].map(({ mean, low, high }) =>
      figure({ mean, low, high }, after.scale),
    ),
  ]);
  return [
    {
      ...{ ...about, kind: 'changes', title: 'What the change did', weight: 2 },
      text: sentences.filter(Boolean).join(' '),
      chart: { kind: 'table', title: 'Before and after', rows: [['', 'Before', 'After'], ...rows] },
    },
    ...worthChanges(earlier, review).map((finding) => ({ ...about, ...finding })),
  ];
}

const worthOf = ({ worth: mean, low, high }: Review['choices'][number]) => ({ mean, low, high });

/** A choice also stops being too strong when its rivals gain, or by luck near the line. That is no proof of a mend. */
function stillStrong({ kind, subject }: Finding, earlier: Review, review: Review): string[] {
  const [before, after] = [earlier, review].map(({ choices }) =>
    choices.find(({ move }) => move === subject),
  );
  if (kind !== 'too-strong' || !before || !after) return [];
  if (change(worthOf(before), worthOf(after), 1, LEAST.score).differs) return [];
  return [
    `But the worth of “${subject}” has not clearly changed: it was ${points(worthOf(before))}, and is ${points(worthOf(after))}.`,
  ];
}

function worthChanges(earlier: Review, review: Review) {
  const only = (one: Review, other: Review) =>
    one.choices
      .map(({ move }) => move)
      .filter((move) => other.choices.every((choice) => choice.move !== move));
  const pairs = review.choices
    .flatMap((choice) => {
      const old = earlier.choices.find(({ move }) => move === choice.move);
      if (!old) return [];
      const [before, after] = [worthOf(old), worthOf(choice)];
      return {
        move: choice.move,
        before,
        after,
        gap: change(before, after, review.choices.length, LEAST.score),
      };
    })
    .sort((a, b) => Math.abs(b.gap.mean) - Math.abs(a.gap.mean));
  if (pairs.length === 0) return [];
  const moved = pairs.filter(({ gap }) => gap.differs);
  const [gone, added] = [only(earlier, review), only(review, earlier)];
  const sentences = [
    ...moved
      .slice(0, 6)
      .map(
        ({ move, before, after, gap }) =>
          `The worth of “${move}” ${gap.mean > 0 ? 'rose' : 'fell'} from ${points(before)} to ${points(after)}.`,
      ),
    moved.length === 0
      ? 'No choice clearly changed its worth.'
      : moved.length < pairs.length
        ? `The other ${pairs.length - Math.min(6, moved.length)} ${moved.length > 6 ? 'moved less' : 'show no clear change'}.`
        : '',
    added.length > 0 ? `New choices: ${listed(added, 6)}.` : '',
    gone.length > 0 && review.complete ? `No longer offered: ${listed(gone, 6)}.` : '',
  ];
  const chart = {
    kind: 'intervals',
    title: 'Worth now, and before',
    note: 'Points of score, out of 100. The hollow marks are the earlier review.',
    scale: 'amount',
    reference: 0,
    points: pairs
      .slice(0, MOST_CHARTED)
      .flatMap(({ move, before, after }) => [
        inPoints(after, move),
        { ...inPoints(before, 'before'), beside: true },
      ]),
  } as const;
  return [
    {
      kind: 'worth-changes',
      title: 'What it did to each choice',
      weight: 1,
      text: sentences.filter(Boolean).join(' '),
      chart,
    },
  ];
}

/** Each choice with its earlier worth, where it had one. */
export function withEarlierWorths(earlier: Review, { choices }: Review): Review['choices'] {
  return choices.map((choice) => {
    const old = earlier.choices.find(({ move }) => move === choice.move);
    return old ? { ...choice, before: { mean: old.worth, low: old.low, high: old.high } } : choice;
  });
}
