// The reports of a search, a ladder and a comparison.
import type { Game } from '../../engine/game.ts';
import { conditionsOf, STANDARD } from '../conditions.ts';
import { headToHead } from '../findings/contest.ts';
import type { Plan } from '../plan.ts';
import { evidenceOf, shareEvidence } from '../statistics/evidence.ts';
import { counted, figure, listed, settingsText } from '../statistics/figures.ts';
import { Metrics, scaleOf } from '../statistics/metrics.ts';
import { gapTest, judge, marginText, NEAR, RISKS, told, toSettle } from '../statistics/verdict.ts';
import type { Comparison } from '../studies/compare.ts';
import type { Ladder } from '../studies/ladder.ts';
import type { Tuning } from '../studies/tune.ts';
import { withVerdict } from '../trust/trust.ts';
import { BOUNDS, methodOf } from './method.ts';
import type { Report } from './report.ts';
import { HEAD_TO_HEAD } from './run-report.ts';

export function tuneReport(game: Game, plan: Plan, tuning: Tuning): Report {
  const { options, target, label, games, cautions = [], idle = [] } = tuning;
  const keys = Object.keys(options);
  const { conditions = conditionsOf(game, plan, keys) } = tuning;
  const scale = scaleOf(target.metric);
  const goal =
    scale === 'share' ? `${Number((target.value * 100).toFixed(2))}%` : `${target.value}`;
  const measured = { ...tuning, count: games, mean: tuning.value };
  const { margin } = gapTest(measured, measured, scale, RISKS.main);
  const verdict = judge(evidenceOf(measured, scale), {
    even: target.value,
    margin,
    risk: RISKS.main,
  });
  const reading = games > 1 ? told(verdict) : figure(measured, scale);
  const outcomes = {
    differs: `The target of ${goal} is missed.`,
    even: `That meets the target of ${goal} to within ${marginText(verdict)}.`,
    open: `That is too few games to tell whether it meets the target of ${goal}. ${toSettle([verdict], games, ' at that setting')}`,
  };
  const findings = [
    ...cautions,
    idle.length < keys.length
      ? `The best setting found is ${settingsText(options)}.`
      : `No setting is better than another, so ${settingsText(options)} stands for them all.`,
    tuning.confirmed
      ? `There, in ${counted(games, 'game')} on fresh seeds, ${label} is ${reading}. ${outcomes[verdict.kind]}`
      : `There ${label} was ${reading}. That was during the search, which flatters it, and it was not confirmed.`,
  ];
  const points = tuning.candidates.slice(0, 20).map((candidate) => ({
    ...candidate,
    label: `${settingsText(candidate.options)} (${counted(candidate.games, 'game')})`,
    count: candidate.games,
    mean: candidate.value,
  }));
  return {
    title: `${game.title}: tuning`,
    method: methodOf(
      plan,
      conditions,
      `a budget of ${counted(plan.games, 'game')}`,
      tuning.complete,
    ),
    conditions: [conditions],
    findings: withVerdict(findings, tuning.trust),
    blocks: [
      {
        kind: 'intervals',
        title: 'Candidates, nearest first',
        scale,
        points,
        reference: tuning.target.value,
      },
    ],
  };
}

export function ladderReport(
  game: Game,
  plan: Plan,
  { bots, pairings, complete, trust, conditions = conditionsOf(game, plan) }: Ladder,
): Report {
  const points = bots
    .map(({ bot, elo, low, high }) => ({ label: bot, mean: elo, low, high }))
    .sort((a, b) => b.mean - a.mean);
  const meetings = pairings.flatMap(({ bots: [row, column], games, score, low, high }) => [
    { row, column, games, mean: score, low, high },
    { row: column, column: row, games, mean: 1 - score, low: 1 - high, high: 1 - low },
  ]);
  const rank = (bot: string) => points.findIndex(({ label }) => label === bot);
  const cells = meetings.toSorted((a, b) => rank(a.row) - rank(b.row));
  const isCrowded = new Metrics(game, plan).scored.length > 2;
  const scoring = isCrowded
    ? " A pair shares the seats, and a bot's score is 50% plus half its lead."
    : '';
  const test = { even: 0.5, margin: NEAR, risk: RISKS.main / pairings.length };
  const findings = points.slice(1).flatMap(({ label: lower }, index) => {
    const pair = [points[index].label, lower];
    const meeting = cells.find(
      ({ row, column, mean }) => pair.includes(row) && pair.includes(column) && mean >= 0.5,
    );
    if (!meeting) return [];
    const verdict = judge(shareEvidence(meeting), test);
    const advice = toSettle([verdict], meeting.games, ' a pair');
    return headToHead(meeting.row, meeting.column, verdict, advice);
  });
  return {
    title: `${game.title}: ladder`,
    method: methodOf(plan, conditions, `${counted(plan.games, 'game')} a pair`, complete) + scoring,
    conditions: [conditions],
    findings: withVerdict(findings, trust),
    blocks: [
      {
        kind: 'intervals',
        title: 'Elo rating',
        note: 'The mean rating is 1500.',
        scale: 'amount',
        points,
      },
      {
        kind: 'heatMap',
        title: 'Head to head',
        note: HEAD_TO_HEAD,
        reference: 0.5,
        scale: 'share',
        cells,
      },
    ],
  };
}

export function compareReport(game: Game, comparison: Comparison): Report {
  const { changes, conditions, findings, games, replayed, paired, differences } = comparison;
  const words = { differs: 'yes', even: 'no', open: "can't tell" };
  const rows = differences.map(({ metric, before, after, text, verdict }) => [
    after.label,
    figure(before, scaleOf(metric)),
    figure(after, scaleOf(metric)),
    text.replace(' points', '').replace(' confidence', ''),
    words[verdict],
  ]);
  const [first, second] = conditions.map(
    ({ rules, bots }) =>
      `${listed(bots)} under ${rules === STANDARD ? 'the standard rules' : rules}`,
  );
  const method = [
    changes.length > 0
      ? `What changed: ${changes.join('; ')}.`
      : 'The two runs have the same settings.',
    first === second
      ? `Both are by ${first}.`
      : `The first is by ${first}, and the second by ${second}.`,
    `${counted(games[0], 'game')} and ${counted(games[1], 'game')} on the same seeds${paired ? ', compared in pairs' : ''}.`,
    ...(replayed ? ['The second run was played again on the seeds of the first.'] : []),
    BOUNDS,
  ].join(' ');
  const head = ['', 'First', 'Second', 'Change', 'More than noise'];
  return {
    title: `${game.title}: comparison`,
    method,
    conditions,
    findings,
    blocks: [
      {
        kind: 'table',
        title: 'Side by side',
        note: 'The change of a share is in points.',
        rows: [head, ...rows],
      },
    ],
  };
}
