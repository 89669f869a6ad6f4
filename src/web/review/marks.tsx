import type { Match } from '../../engine/index.ts';
import type { Mark } from '../../lab/match-review/findings.ts';
import { Button } from '../../ui/index.ts';
import { t } from '../../ui/language/words.ts';

const points = (share: number) => Math.round(Math.abs(share) * 100);

/** A move as a player reads it: without the punctuation of JSON, or of the tabletop kit. */
export const moveText = (text: string) => text.replace(/["{}[\]]/g, '').replace(/:|(?<=\D,)/g, ' ');

function accountOf({ kind, change, certainty }: Mark): string {
  if (kind === 'lost')
    return certainty === 'proven'
      ? t('After this, it could no longer be won.')
      : t('By now it could no longer be won. It may have been lost earlier.');
  if (kind === 'detour')
    return certainty === 'proven'
      ? t('After this, it was no longer the shortest way.')
      : t('By now it was no longer the shortest way.');
  // Search's own noise is small beside what the bot may misjudge, so no bounds are given, and its figures are round.
  const mean = change?.mean ?? 0;
  const n = certainty === 'proven' ? points(mean) : Math.round(points(mean) / 5) * 5;
  if (kind === 'luck') {
    const gaps = { n: certainty === 'proven' ? `${n}` : t('about {n}', { n }) };
    return mean > 0
      ? t('Good luck: chances rose by {n} points.', gaps)
      : t('Bad luck: chances fell by {n} points.', gaps);
  }
  if (certainty === 'proven')
    return t('Against best play, this gave away {n} points of chances. That is proven.', { n });
  return certainty === 'likely'
    ? t('The bot puts its cost at about {n} points of chances.', { n })
    : t('This may have cost {n} points of chances, but the bot is unsure.', { n });
}

interface MarksProps {
  readonly title: string;
  readonly marks: readonly Mark[];
  readonly match: Match;
  readonly names: readonly string[];
  readonly shown: Mark | undefined;
  readonly show: (mark: Mark) => void;
  readonly retry: (mark: Mark) => void;
}

export const isSameMark = (a: Mark, b: Mark | undefined) =>
  a.kind === b?.kind && a.position === b.position && a.seat === b.seat;

export function Marks({ title, marks, match, names, shown, show, retry }: MarksProps) {
  if (marks.length === 0) return null;
  return (
    <section className="review-marks" aria-label={title}>
      <h3>{title}</h3>
      {marks.map((mark) => {
        const { kind, position, seat, better } = mark;
        const isShown = isSameMark(mark, shown);
        const what =
          position < 0 ? t('The start') : `${position + 1}. ${moveText(match.log[position].text)}`;
        return (
          <div key={`${kind} ${position} ${seat}`} className="review-mark" data-shown={isShown}>
            <button type="button" aria-pressed={isShown} onClick={() => show(mark)}>
              <span className="review-sign" data-kind={kind} />
              <span>
                <b>{what}</b> <small>{names[seat]}</small>
              </span>
              <span>
                {accountOf(mark)}{' '}
                {better !== undefined && <b>{t('Better: {move}.', { move: moveText(better) })}</b>}
              </span>
            </button>
            {isShown && kind !== 'luck' && (
              <Button look="primary" icon="again" onPress={() => retry(mark)}>
                {t('Try again from here')}
              </Button>
            )}
          </div>
        );
      })}
    </section>
  );
}
