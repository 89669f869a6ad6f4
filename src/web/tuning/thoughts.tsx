import { rich } from '../../ui/language/rich.tsx';
import { t } from '../../ui/language/words.ts';
import { useSignal } from '../../ui/signal.ts';
import type { Presentation } from '../../ui/index.ts';
import { grouped } from '../language/amounts.ts';
import type { LocalSession } from '../session/local-session.ts';

const LISTED = 5;

interface ThoughtsProps {
  readonly presentation: Presentation;
  readonly session: LocalSession;
}

/** The latest search in figures, for any game, whether or not its view draws candidates. */
export function Thoughts({ presentation, session }: ThoughtsProps) {
  const { considered } = useSignal(session.state);
  if (!considered) {
    return (
      <p className="thoughts muted">{t('The next search shows here: a bot’s turn, or a hint.')}</p>
    );
  }
  const { move: chosen, iterations, candidates } = considered.decision;
  const { notation } = session.match.rules;
  const who = t(presentation.seatName(considered.seat));
  if (candidates.length === 0) {
    return (
      <p className="thoughts muted">
        {t('{who} chose {chosen} without a search.', { who, chosen: notation.format(chosen) })}
      </p>
    );
  }
  const most = Math.max(1, ...candidates.map(({ visits }) => visits));
  return (
    <div className="thoughts">
      <table>
        <caption>
          {rich('{who} prefers {move} of {moves}, after {iterations} iterations', {
            who,
            move: <b>{notation.format(chosen)}</b>,
            moves: candidates.length,
            iterations: grouped(iterations),
          })}
        </caption>
        <thead>
          <tr>
            <th>{t('Move')}</th>
            <th>{t('Visits')}</th>
            <th>{t('Expects')}</th>
          </tr>
        </thead>
        <tbody>
          {candidates.slice(0, LISTED).map(({ move, visits, value, proven }, rank) => (
            <tr key={rank}>
              <th>{notation.format(move)}</th>
              <td className="visits" style={{ backgroundSize: `${(100 * visits) / most}% 75%` }}>
                {grouped(visits)}
              </td>
              <td>
                {proven && `${t('sure')} `}
                {visits > 0 || proven ? `${Math.round(value * 100)}%` : '–'}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
