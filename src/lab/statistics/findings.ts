import { counted, figure, listed } from './figures.ts';
import { botLabel, type Metrics } from './metrics.ts';
import { bounds, differenceBounds, excludes, zForClaims } from './moments.ts';
import { namesIn, type Metric } from '../result.ts';

type Measured = Readonly<Record<string, Metric>>;

/** Something that might be so. It is said only if it holds at the reach `z`. */
interface Claim {
  holds(z: number): boolean;
  readonly text: string;
  /** What to say if it is within noise, where that is news too. */
  readonly otherwise?: string;
}

/**
 * A run in plain sentences. All its claims share one 5% chance of a false alarm, so a run that
 * tests many things needs more evidence for each.
 */
export function findingsOf(measured: Measured, metrics: Metrics): string[] {
  const matchups = matchupClaims(measured, metrics);
  const contests = [...botClaims(measured, metrics), ...seatClaims(measured, metrics), ...matchups];
  const uses = useClaims(measured, metrics);
  const z = zForClaims(contests.length + uses.length);
  const said = (claims: Claim[]) =>
    claims.flatMap((claim) => (claim.holds(z) ? claim.text : (claim.otherwise ?? [])));
  const even = matchups.length > 0 && said(matchups).length === 0;
  return [
    ...unfinished(measured, metrics),
    ...teamScore(measured, metrics),
    ...said(contests),
    ...(even ? [`None of the ${counted(matchups.length, 'matchup')} is uneven beyond noise.`] : []),
    endings(measured),
    `A game lasts ${figure(measured.length, 'amount')} moves, with ${measured.branching.mean.toFixed(1)} to choose from on average.`,
    ...said(uses),
  ];
}

const share = (metric: Metric) => figure(metric, 'share');

/** With more games than this cut off by the limit, the scores say little about the game. */
const MANY_UNFINISHED = 0.1;

function unfinished(measured: Measured, { limit }: Metrics): string[] {
  const cut = measured['reasons.limit'];
  if (!limit || !cut || cut.mean <= MANY_UNFINISHED) return [];
  const counts = limit.score === 0 ? 'lost' : 'drawn';
  return [
    `The bots left ${share(cut)} of games unfinished at the limit of ${counted(limit.moves, 'move')}. Those count as ${counts}, so the scores may not be those of the game.`,
  ];
}

function differsFrom(metric: Metric, value: number): (z: number) => boolean {
  return (z) => excludes(bounds(metric, 'share', z), value);
}

/** The score that every seat would have if none had an edge. */
function evenScore(measured: Measured, { scored }: Metrics): number {
  return (
    scored.reduce((sum, seat) => sum + measured[`seats.${seat}.score`].mean, 0) / scored.length
  );
}

/** Whether there is one seat, or the seats won and lost together although some games were decided. */
function isTeam(measured: Measured, metrics: Metrics): boolean {
  const [first, ...others] = metrics.scored.map((seat) => measured[`seats.${seat}.score`]);
  const level = others.every(({ mean }) => mean === first.mean);
  return (
    others.length === 0 ||
    (level && Math.abs(first.mean - 1 / metrics.scored.length) > 1e-9 && measured.draws.mean === 0)
  );
}

function teamScore(measured: Measured, metrics: Metrics): string[] {
  if (!isTeam(measured, metrics)) return [];
  const who = metrics.scored.length === 1 ? 'The player' : 'The team';
  return [`${who} scores ${share(measured[`seats.${metrics.scored[0]}.score`])}.`];
}

function seatClaims(measured: Measured, metrics: Metrics): Claim[] {
  if (isTeam(measured, metrics)) return [];
  const even = evenScore(measured, metrics);
  const [sides] = metrics.lineUps;
  const fixedSides = !metrics.plan.matchups && new Set(sides).size > 1;
  if (metrics.scored.length > 2) {
    return metrics.scored.map((seat) => {
      const metric = measured[`seats.${seat}.score`];
      const text = `Seat ${seat} scores ${share(metric)}, where ${(even * 100).toFixed(0)}% would be even.`;
      return { holds: differsFrom(metric, even), text };
    });
  }
  const [first, second] = metrics.scored.map((seat) => measured[`seats.${seat}.score`]);
  const firstLeads = first.mean >= second.mean;
  const leader = firstLeads ? first : second;
  const place = firstLeads ? 'first' : 'second';
  const [ahead, behind] = firstLeads ? sides : sides.toReversed();
  const text = fixedSides
    ? `${ahead} in the ${place} seat beats ${behind} ${share(leader)}. Sides stay with seats here, so this mixes the two: run matchups to part them.`
    : `The ${place} seat has an advantage: it scores ${share(leader)}.`;
  const otherwise = `No seat has an advantage beyond noise: the first scores ${share(first)}.`;
  const isJudged = unfinished(measured, metrics).length === 0;
  return [{ holds: differsFrom(leader, even), text, ...(isJudged && { otherwise }) }];
}

function botClaims(measured: Measured, metrics: Metrics): Claim[] {
  const { plan } = metrics;
  const bots = plan.bots
    .map((_, index) => ({ name: botLabel(plan, index), metric: measured[`bots.${index}.score`] }))
    .filter(({ metric }) => metric)
    .sort((a, b) => b.metric.mean - a.metric.mean);
  if (bots.length < 2) return [];
  const [best, next] = bots;
  if (bots.length === 2 && metrics.scored.length === 2 && !isTeam(measured, metrics)) {
    const holds = differsFrom(best.metric, evenScore(measured, metrics));
    const otherwise = `${best.name} and ${next.name} are level within noise: ${best.name} scores ${share(best.metric)}.`;
    return [{ holds, text: `${best.name} beats ${next.name} ${share(best.metric)}.`, otherwise }];
  }
  return bots.slice(1).map(({ name, metric }) => ({
    holds: (z) => excludes(differenceBounds(metric, best.metric, 'share', z), 0),
    text: `${best.name} scores more than ${name}: ${share(best.metric)} against ${share(metric)}.`,
  }));
}

function matchupClaims(measured: Measured, { plan, lineUps }: Metrics): Claim[] {
  if (!plan.matchups) return [];
  // Each pairing is listed in both seat orders, one after the other.
  const pairings = lineUps.filter((sides, index) => sides.length === 2 && index % 2 === 0);
  return pairings.flatMap((sides) => {
    const score = measured[`matchups.${sides[0]}.${sides[1]}`];
    if (!score) return [];
    const [ahead, behind] = score.mean >= 0.5 ? sides : sides.toReversed();
    const metric = measured[`matchups.${ahead}.${behind}`];
    return { holds: differsFrom(metric, 0.5), text: `${ahead} beats ${behind} ${share(metric)}.` };
  });
}

function useClaims(measured: Measured, { definitions }: Metrics): Claim[] {
  return namesIn(measured, 'scoreIfUsed').flatMap((key) => {
    const used = measured[`scoreIfUsed.${key}`];
    const unused = measured[`scoreIfUnused.${key}`];
    if (!unused) return [];
    return {
      holds: (z) => excludes(differenceBounds(unused, used, 'share', z), 0),
      text: `Seats that used ${definitions[key].label} scored ${share(used)}, and those that didn't ${share(unused)}. That is a correlation: take it away to measure its worth.`,
    };
  });
}

function endings(measured: Measured): string {
  const shares = namesIn(measured, 'reasons')
    .map((reason) => ({ reason, metric: measured[`reasons.${reason}`] }))
    .sort((a, b) => b.metric.mean - a.metric.mean);
  return `Games end by ${listed(shares.map(({ reason, metric }) => `${reason} (${share(metric)})`))}.`;
}
