import type { Trial } from '../../ai/learn/strategy.ts';
import { counted } from '../statistics/figures.ts';
import type { Report } from '../reports/report.ts';
import { trialText } from '../trust/trust.ts';
import type { Training } from './train.ts';

export function trainingReport(
  title: string,
  { games, complete, account, trials }: Omit<Training, 'bot'>,
): Report {
  const isWeak = ({ high, even }: Trial) => high < even;
  const beaten = trials.find(isWeak);
  const points = trials.map(({ against, score, low, high, apart }) => ({
    label: `${apart ? 'Beside' : 'Against'} ${against}`,
    mean: score,
    low,
    high,
  }));
  return {
    title: `${title}: learning`,
    method: `Learned from ${counted(games, 'game')} of self-play. The scores are bot playtests on other seeds. ± gives 95% bounds.${complete ? '' : ' Stopped early: this is what it had so far.'}`,
    findings: [
      ...(beaten
        ? [
            `Learning did not master this game: ${beaten.against} does better. Try learned:300, which searches as well.`,
          ]
        : [account]),
      ...trials.map((trial) => `It ${trialText(trial)}.`),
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
