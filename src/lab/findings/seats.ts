import { marginText, strongestFirst, toSettle } from '../statistics/verdict.ts';
import { evidenceOfLead, judgeScore, standing, verdictsOf } from './contest.ts';
import type { Contest, Summary } from './contest.ts';

export function seatContest(run: Summary): Contest | undefined {
  const { games, measured, metrics, standings } = run;
  if (standings.isTeam) return undefined;
  const { scored, lineUps, plan } = metrics;
  const sides = !plan.matchups && new Set(lineUps[0]).size > 1 ? lineUps[0] : undefined;
  const isPair = scored.length === 2;
  const seats = scored.map((seat, place) => ({
    name:
      (isPair ? `the ${['first', 'second'][place]} seat` : `seat ${seat}`) +
      (sides ? ` (${sides[seat]})` : ''),
    score: measured[`seats.${seat}.score`],
    lead: evidenceOfLead(standings.seats[place]),
  }));
  const tested = isPair ? [seats[Number(seats[1].score.mean > seats[0].score.mean)]] : seats;
  return (risk) => {
    const all = strongestFirst(
      tested.map(({ name, score, lead }) => ({
        name,
        verdict: judgeScore(run, score, lead, risk / tested.length),
      })),
    );
    const found = all.flatMap(({ name, verdict }) => {
      if (verdict.kind !== 'differs') return [];
      const edge = verdict.shown.mean > verdict.even ? 'an advantage' : 'a disadvantage';
      return `${name[0].toUpperCase()}${name.slice(1)} has ${edge}: it ${standing(verdict)}.`;
    });
    const mixed = sides
      ? ` Sides stay with seats here, so this mixes the two${isPair ? ': run matchups to part them' : ''}.`
      : '';
    if (found.length > 0) return found.with(-1, `${found.at(-1)}${mixed}`);
    if (!run.isJudged) return [];
    const open = all.filter(({ verdict }) => verdict.kind === 'open');
    const { name, verdict } = open.at(0) ?? all[0];
    const example = `${name} ${standing(verdict)}.${mixed}`;
    if (open.length === 0)
      return [`The seats are even to within ${marginText(verdict)}: ${example}`];
    const advice = toSettle(verdictsOf(open), games);
    return [`Too few games to tell whether the seats are even: ${example} ${advice}`];
  };
}
