import { botLabel } from '../statistics/metrics.ts';
import { toSettle } from '../statistics/verdict.ts';
import { evidenceOfLead, headToHead, judgeScore, type Contest, type Summary } from './contest.ts';
import { apart, bestFirst, ranking } from './ranking.ts';

export function botContest(run: Summary): Contest | undefined {
  const { games, measured, metrics, standings } = run;
  const bots = metrics.plan.bots.flatMap((_, index) => {
    const score = measured[`bots.${index}.score`];
    return score ? [{ name: botLabel(metrics.plan, index), score, index }] : [];
  });
  if (bots.length < 2) return undefined;
  if (metrics.scored.length === 1) return ranking(run, bots, apart);
  if (standings.isTeam) return undefined;
  const leadOf = (ahead: (typeof bots)[number], behind: (typeof bots)[number]) => {
    const lead =
      standings.bots[Math.max(ahead.index, behind.index)][Math.min(ahead.index, behind.index)];
    // The games that only one of the two played count half.
    const size = (2 * lead.games) / (ahead.score.count + behind.score.count);
    return evidenceOfLead(lead, ahead.index < behind.index ? size : -size);
  };
  if (metrics.plan.bots.length >= 2 * metrics.scored.length) {
    const note = 'Each bot met only those listed next to it. A ladder plays every pair.';
    return (risk) => [...ranking(run, bots, leadOf)(risk), note];
  }
  if (bots.length > 2 || metrics.scored.length > 2) return ranking(run, bots, leadOf);
  const [ahead, behind] = bestFirst(bots);
  return (risk) => {
    const verdict = judgeScore(run, ahead.score, leadOf(ahead, behind), risk);
    if (verdict.kind !== 'differs' && !run.isJudged) return [];
    return [headToHead(ahead.name, behind.name, verdict, toSettle([verdict], games))];
  };
}
