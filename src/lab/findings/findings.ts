import { endingsIn, type Result } from '../result.ts';
import { counted, figure, listed } from '../statistics/figures.ts';
import type { Metrics } from '../statistics/metrics.ts';
import type { Standings } from '../statistics/standings.ts';
import { RISKS } from '../statistics/verdict.ts';
import { botContest } from './bots.ts';
import type { Summary } from './contest.ts';
import { seatContest } from './seats.ts';
import { sideContest } from './sides.ts';
import { findingOnUses, judgeUses, storedUses } from './uses.ts';

/** With more games than this cut off by the limit, the scores say little about the game. */
const MANY_UNFINISHED = 0.1;
const MOST_ENDINGS = 6;

/** A run in plain sentences. The bots, the seats and the sides get equal parts of the main risk. */
export function findingsOf(
  games: number,
  measured: Summary['measured'],
  metrics: Metrics,
  standings: Standings,
): Pick<Result, 'findings' | 'uses'> {
  if (games === 0) return { findings: ['No game has finished.'] };
  const cut = metrics.limit ? (measured['reasons.limit']?.mean ?? 0) : 0;
  const run = { games, measured, metrics, standings, isJudged: cut <= MANY_UNFINISHED };
  const contests = [botContest, seatContest, sideContest].flatMap((of) => of(run) ?? []);
  const uses = judgeUses(run);
  const findings = [
    ...unfinished(run),
    ...(cut < 1 ? teamScore(run) : []),
    ...contests.flatMap((contest) => contest(RISKS.main / contests.length)),
    endings(run),
    `A game lasts ${figure(measured.length, 'amount')} moves, with ${measured.branching.mean.toFixed(1)} to choose from on average.`,
    ...findingOnUses(run, uses),
  ];
  return { findings, uses: storedUses(uses) };
}

function unfinished({ measured, metrics: { limit }, isJudged }: Summary): string[] {
  if (!limit || isJudged) return [];
  const counts = limit.score === 0 ? 'lost' : 'drawn';
  return [
    `The bots left ${figure(measured['reasons.limit'], 'share')} of games unfinished at the limit of ${counted(limit.moves, 'move')}. Those count as ${counts}, so the scores may not be those of the game.`,
  ];
}

function teamScore({ measured, metrics: { scored, plan }, standings }: Summary): string[] {
  if (!standings.isTeam) return [];
  const score = figure(measured[`seats.${scored[0]}.score`], 'share');
  if (scored.length === 1) return [`The player scores ${score}.`];
  const mixed = ' Its bots win or lose together, so run each by itself to compare them.';
  return [`The team scores ${score}.${plan.bots.length > 1 ? mixed : ''}`];
}

function endings({ measured }: Summary): string {
  const shares = endingsIn(measured).map(
    (reason) => `${reason} in ${figure(measured[`reasons.${reason}`], 'share')}`,
  );
  return `Games end by ${listed(shares, MOST_ENDINGS)}.`;
}
