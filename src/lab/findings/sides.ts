import { counted } from '../statistics/figures.ts';
import { marginText, strongestFirst, toSettle } from '../statistics/verdict.ts';
import { beats, evidenceOfLead, judgeScore, standing, verdictsOf } from './contest.ts';
import type { Contest, Summary } from './contest.ts';
import { apart, ranking } from './ranking.ts';

export function sideContest(run: Summary): Contest | undefined {
  const { games, measured, metrics, standings } = run;
  if (!metrics.plan.matchups) return undefined;
  if (metrics.seats === 1) {
    const sides = metrics.lineUps.flatMap(([name]) => {
      const score = measured[`sides.${name}.score`];
      return score ? [{ name, score }] : [];
    });
    return sides.length > 1 ? ranking(run, sides, apart) : undefined;
  }
  if (standings.isTeam || standings.matchups.length === 0) return undefined;
  // Until a pairing has been played in both orders, its score is only that of a seat.
  const played = standings.matchups.flatMap((lead, place) =>
    lead.games > metrics.plan.bots.length ? [{ lead, sides: metrics.lineUps[2 * place] }] : [],
  );
  const count = standings.matchups.length;
  return (risk) => {
    const all = strongestFirst(
      played.map(({ lead, sides }) => {
        const sign = lead.measured.mean < 0 ? -1 : 1;
        const [ahead, behind] = sign > 0 ? sides : sides.toReversed();
        const score = measured[`matchups.${ahead}.${behind}`];
        return {
          ahead,
          behind,
          verdict: judgeScore(run, score, evidenceOfLead(lead, sign), risk / count),
        };
      }),
    );
    const found = all.filter(({ verdict }) => verdict.kind === 'differs');
    const said = found.map(({ ahead, behind, verdict }) => beats(ahead, behind, verdict));
    if (played.length < count) {
      const round = 2 * count * metrics.plan.bots.length;
      return [...said, `Not every matchup was played both ways round: that takes ${round} games.`];
    }
    const rest = all.filter(({ verdict }) => verdict.kind !== 'differs');
    if (rest.length === 0 || !run.isJudged) return said;
    const open = rest.filter(({ verdict }) => verdict.kind === 'open');
    const { ahead, behind, verdict } = open.at(0) ?? rest[0];
    const which = `the ${found.length > 0 ? 'other ' : ''}${rest.length > 1 ? `${counted(rest.length, 'matchup')} are` : 'matchup is'}`;
    const example = `against ${behind}, ${ahead} ${standing(verdict)}.`;
    return [
      ...said,
      open.length === 0
        ? `T${which.slice(1)} even to within ${marginText(verdict)}: ${example}`
        : `Too few games to tell whether ${which} even: ${example} ${toSettle(verdictsOf(open), games)}`,
    ];
  };
}
