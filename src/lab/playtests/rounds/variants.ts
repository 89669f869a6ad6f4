import type { Plan } from '../../../engine/online/rounds.ts';
import type { Block } from '../../reports/report.ts';
import { separateGap } from '../../statistics/evidence.ts';
import { counted, figure, plain } from '../../statistics/figures.ts';
import type { Estimate, Scale } from '../../statistics/moments.ts';
import { gapTest, judge, RISKS, strongestFirst } from '../../statistics/verdict.ts';
import { SUPERSEDED } from '../playtest.ts';
import { FLAG_KINDS } from './feedback.ts';
import { isFinished, isVerified, ownSeat, type Tested } from './tested.ts';
import { median, overTesters, partiesOf, type Measure } from './testers.ts';

/** Fewer testers than this say nothing about people in general. */
const FEWEST = 5;
const FEWEST_FOR_BOUNDS = 3;
const MOST_TOLD = 6;

interface Metric {
  readonly label: string;
  /** A rating is measured as a share of its range, so that a few equal answers don't look exact. */
  readonly kind: Scale | 'rating';
  readonly measure: Measure;
  /** Its row is left out until it has happened. */
  readonly isRare?: boolean;
}

const scaleOf = ({ kind }: Metric): Scale => (kind === 'amount' ? 'amount' : 'share');
const share = (label: string, measure: Measure): Metric => ({ label, kind: 'share', measure });

const rare = (label: string, measure: Measure): Metric => ({
  ...share(label, measure),
  isRare: true,
});

function metricsOf({ questions }: Plan): Metric[] {
  const ended =
    (measure: Measure): Measure =>
    (entry) =>
      isVerified(entry) && isFinished(entry) ? measure(entry) : undefined;
  const has =
    (kind: string): Measure =>
    ({ moments }) =>
      Number(moments.some((one) => one.kind === kind));
  const asked = questions.flatMap((question, at): Metric[] => {
    const answered =
      (value: (answer: string | number) => number): Measure =>
      ({ round }) => {
        const answer = round.answers?.at(at) ?? undefined;
        return answer === undefined ? undefined : value(answer);
      };
    if (question.kind === 'text') return [];
    if (question.kind === 'rating') {
      const measure = answered((answer) => (Number(answer) - 1) / 4);
      return [{ label: `${question.text} (1 to 5)`, kind: 'rating', measure }];
    }
    return question.choices.map((choice) =>
      share(
        `${question.text} ${choice}`,
        answered((answer) => Number(answer === choice)),
      ),
    );
  });
  return [
    ...asked,
    share('Played to the end', (entry) =>
      isVerified(entry) && entry.reason !== SUPERSEDED ? Number(isFinished(entry)) : undefined,
    ),
    share(
      "The tester's score",
      ended((entry) => ownSeat(entry)?.score),
    ),
    { label: 'Moves to the end', kind: 'amount', measure: ended(({ length }) => length) },
    {
      label: 'Seconds over a move',
      kind: 'amount',
      measure: ({ round }) => median(round.thinking.map(([, milliseconds]) => milliseconds / 1000)),
    },
    rare('Matches with a hint', has('hint')),
    rare('Matches with a rewind', has('rewind')),
    rare('Matches with a refused move', has('refused')),
    ...FLAG_KINDS.map((kind) =>
      rare(`Matches flagged ${kind}`, ({ round }) =>
        Number(round.flags.some((flag) => flag.kind === kind)),
      ),
    ),
  ];
}

function asRating({ mean, low, high }: Estimate) {
  return { mean: 1 + 4 * mean, low: 1 + 4 * low, high: 1 + 4 * high };
}

function shown({ kind }: Metric, estimate: Estimate): string {
  if (estimate.count === 0) return '–';
  if (kind === 'rating') return figure(asRating(estimate), 'amount');
  if (kind === 'share' || estimate.count >= FEWEST_FOR_BOUNDS) return figure(estimate, kind);
  return `${plain(estimate.mean)} (too few for bounds)`;
}

/** The answers and the play under each variant, and where two differ by more than chance. */
export function sideBySide(plan: Plan, entries: readonly Tested[]) {
  const groups = plan.variants.map(({ name }) => {
    const own = entries.filter(({ round }) => round.variant === name);
    return { name, own, parties: partiesOf(own) };
  });
  const rows = metricsOf(plan).map((metric) => ({
    metric,
    estimates: groups.map(({ parties }) => overTesters(parties, metric.measure, scaleOf(metric))),
  }));
  const table: Block = {
    kind: 'table',
    title: groups.length > 1 ? 'The variants side by side' : 'Answers and play',
    note: 'Each tester counts once, by the mean of their matches. Those who shared a table count as one for the bounds.',
    rows: [
      ['', ...groups.map(({ name }) => name)],
      ['Testers', ...groups.map(({ parties }) => `${parties.flat().length}`)],
      ['Matches sent', ...groups.map(({ own }) => `${own.length}`)],
      ...rows
        .filter(({ metric, estimates }) =>
          estimates.some(({ count, mean }) => count > 0 && (mean > 0 || !metric.isRare)),
        )
        .map(({ metric, estimates }) => [
          metric.label,
          ...estimates.map((one) => shown(metric, one)),
        ]),
    ],
  };
  const ratings = rows.flatMap(({ metric, estimates }): Block[] => {
    const points = estimates.flatMap((estimate, at) =>
      estimate.count > 0 ? [{ ...asRating(estimate), label: groups[at].name }] : [],
    );
    if (metric.kind !== 'rating' || points.length === 0) return [];
    return [{ kind: 'intervals', title: metric.label, scale: 'amount', reference: 3, points }];
  });
  const pairs = rows.flatMap(({ metric, estimates }) =>
    estimates.flatMap((one, at) =>
      estimates.slice(0, at).flatMap((other, before) => {
        const names = [groups[before].name, groups[at].name];
        return Math.min(one.count, other.count) >= FEWEST ? [{ metric, names, other, one }] : [];
      }),
    ),
  );
  const verdicts = pairs.map((pair) => {
    const { other, one } = pair;
    const scale = scaleOf(pair.metric);
    const test = gapTest(other, one, scale, RISKS.main / pairs.length);
    return { ...pair, verdict: judge(separateGap(other, one, scale), test) };
  });
  const found = strongestFirst(verdicts).filter(({ verdict }) => verdict.kind === 'differs');
  const said = found
    .slice(0, MOST_TOLD)
    .map(
      ({ metric, names, other, one }) =>
        `The variants differ. ${metric.label}: ${shown(metric, other)} under ${names[0]}, and ${shown(metric, one)} under ${names[1]}.`,
    );
  const nothing =
    pairs.length === 0
      ? `Too few testers to compare the variants: it takes at least ${FEWEST} for each.`
      : `No difference between the variants is beyond chance yet, in ${counted(pairs.length, 'comparison')}. That doesn't show that they are alike.`;
  const findings = said.length > 0 || groups.length === 1 ? said : [nothing];
  return { findings, blocks: [table, ...ratings] };
}
