import type { Trial } from '../../ai/learn/strategy.ts';
import { flipsOf, wilson } from '../statistics/bounds.ts';
import { separateGap, shareEvidence } from '../statistics/evidence.ts';
import { counted, figure, percent } from '../statistics/figures.ts';
import {
  gamesToSettle,
  judge,
  marginText,
  NEAR,
  RISKS,
  told,
  type Verdict,
} from '../statistics/verdict.ts';
import { BOUNDS, rulesSentence } from '../reports/method.ts';
import type { Report } from '../reports/report.ts';
import type { Training } from './train.ts';

export function trainingReport(
  title: string,
  { games, complete, account, trials, rules }: Omit<Training, 'bot'>,
): Report {
  const verdicts = trials.map((trial) => judgeTrial(trial, RISKS.main / trials.length));
  const beaten = trials.find((_, at) => {
    const { kind, shown, even } = verdicts[at];
    return kind === 'differs' && shown.mean < even;
  });
  const points = trials.map(({ against, score, low, high, apart }) => ({
    label: `${apart ? 'Beside' : 'Against'} ${against}`,
    mean: score,
    low,
    high,
  }));
  return {
    title: `${title}: learning`,
    method: `Learned from ${counted(games, 'game')} of self-play. The scores are bot playtests on other seeds. ${rules ? `${rulesSentence(rules)} ` : ''}${BOUNDS}${complete ? '' : ' Stopped early: this is what it had so far.'}`,
    conditions: rules ? [{ rules, bots: ['learned'] }] : [],
    findings: [
      ...(beaten
        ? [
            `Learning did not master this game: ${beaten.against} does better. Try learned:300, which searches as well.`,
          ]
        : [account]),
      ...trials.map((trial, at) => trialText(trial, verdicts[at])),
      ...(complete && trials.length === 1
        ? ['Plain search is too slow on this game to try it against.']
        : []),
    ],
    blocks:
      points.length > 0
        ? [
            {
              kind: 'intervals',
              title: 'Score of learned',
              scale: 'share',
              points,
              reference: trials[0].apart ? undefined : trials[0].even,
            },
          ]
        : [],
  };
}

function judgeTrial({ games: count, score: mean, low, high, even, apart }: Trial, risk: number) {
  const own = { count, mean, low, high };
  if (!apart) return judge(shareEvidence(own), { even, margin: NEAR, risk });
  // A trial keeps only the other bot's mean, so its spread is taken to be the same.
  const other = { count, mean: even, ...wilson(even, flipsOf(own)) };
  return judge(separateGap(other, own, 'share'), { even: 0, margin: 2 * NEAR, risk });
}

/** `It scores 64% ± 5 against greedy in 400 games.` */
function trialText(trial: Trial, verdict: Verdict): string {
  const { against, games, score: mean, even, apart } = trial;
  const played = `in ${counted(games, 'game')}`;
  const fair = even === 0.5 ? '' : `, where ${percent(even)} would be even`;
  const scores = apart
    ? `${figure({ ...trial, mean }, 'share')} ${played}, where ${against} scores ${percent(even)}: a lead of ${told(verdict)}`
    : `${told(verdict)} against ${against} ${played}${fair}`;
  const meaning = {
    differs: '',
    even: ` They are level to within ${marginText(verdict)}.`,
    open: ` That is too few to tell which is better: about ${counted(games + gamesToSettle([verdict], games), 'game')} with both bots should settle it.`,
  };
  return `It scores ${scores}.${meaning[verdict.kind]}`;
}
