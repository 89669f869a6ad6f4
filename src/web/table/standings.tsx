import { seatColour } from '../../faces/themes.ts';
import type { Faces } from '../../faces/faces.ts';
import type { TableView } from '../../tabletop/index.ts';
import { spaced } from '../../tabletop/words.ts';
import { cssVariables, useArcade, type Finish } from '../../ui/index.ts';
import { t } from '../../ui/language/words.ts';
import { nameOf } from './setting.ts';

/** The ending's picture: every seat in order, with its points. */
export function Standings({ outcome, view, faces }: Finish<TableView> & { readonly faces: Faces }) {
  const { players } = useArcade();
  const { points } = view;
  const order = [...outcome.scores.keys()].sort(
    (a, b) => outcome.scores[b] - outcome.scores[a] || (points?.[b] ?? 0) - (points?.[a] ?? 0),
  );
  const most = Math.max(1, ...(points ?? []));
  return (
    <ol className="table-standings" aria-label={t('Standings')}>
      {order.map((seat, place) => {
        const hasWon = outcome.scores[seat] > 0;
        const share = points ? Math.max(0, points[seat]) / most : Number(hasWon);
        const player = players?.[seat];
        return (
          <li
            key={seat}
            data-won={hasWon}
            style={cssVariables({ seat: seatColour(faces.theme, seat), share, place })}
          >
            <span className="table-seal" aria-hidden>
              {seat + 1}
            </span>
            <span className="table-name">
              {player ? nameOf(player) : t('Player {seat}', { seat: seat + 1 })}
            </span>
            {hasWon && (
              <span className="table-crown" role="img" aria-label={t('Winner')}>
                {faces.icon('crown')}
              </span>
            )}
            {points && <b>{Number(points[seat].toFixed(2))}</b>}
          </li>
        );
      })}
    </ol>
  );
}

export function explain(
  { outcome, view }: Finish<TableView>,
  target: number | undefined,
): string | undefined {
  const { points, round } = view;
  const { reason, scores } = outcome;
  if (reason === 'elimination') return t('Only one side is left.');
  if (reason !== 'rounds' && reason !== 'goal')
    return t('The match ended by {reason}.', { reason: t(spaced(reason)) });
  const ended = t('The game ended in round {round}.', { round });
  if (!points) return ended;
  const all = points.reduce((sum, one) => sum + one, 0);
  if (target !== undefined)
    return `${ended} ${t('Points: {points}. The goal was {target}.', { points: all, target })}`;
  const best = Math.max(...points.filter((_, seat) => scores[seat] > 0));
  const isTied =
    scores.filter(Boolean).length === 1 &&
    points.some((own, seat) => own === best && scores[seat] === 0 && !view.out.includes(seat));
  return isTied ? `${ended} ${t('The points were level, so the tie-break decided.')}` : ended;
}
