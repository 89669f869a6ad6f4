import { ABANDONED, SUPERSEDED } from '../../lab/playtests/playtest.ts';
import { ownSeat, type Tested } from '../../lab/playtests/rounds/tested.ts';
import { t } from '../../ui/language/words.ts';

/** How a match ended for its tester. The rules' own `reason` is a key, which the sheet keeps. */
export function endingWords(entry: Tested): string {
  if (entry.reason === ABANDONED) return t('Quit or still open');
  if (entry.reason === SUPERSEDED) return t('Cut short by a change of rules');
  const own = ownSeat(entry)?.score;
  if (own === undefined) return t('Finished');
  const scores = entry.seats.flatMap(({ score }) => score ?? []);
  if (own === 0 || own < Math.max(...scores)) return t('The tester lost');
  if (own === 1 || scores.some((score) => score < own)) return t('The tester won');
  return scores.length > 1 ? t('A draw') : t('Finished');
}
