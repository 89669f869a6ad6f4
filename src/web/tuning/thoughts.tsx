import { useSignal } from '../../ui/signal.ts';
import type { Presentation } from '../../ui/index.ts';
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
    return <p className="thoughts muted">The next search shows here: a bot’s turn, or a hint.</p>;
  }
  const { move: chosen, iterations, candidates } = considered.decision;
  const { notation } = session.match.rules;
  const who = presentation.seatName(considered.seat);
  if (candidates.length === 0) {
    return (
      <p className="thoughts muted">
        {who} chose {notation.format(chosen)} without a search.
      </p>
    );
  }
  const most = Math.max(1, ...candidates.map(({ visits }) => visits));
  return (
    <div className="thoughts">
      <table>
        <caption>
          {who} prefers <b>{notation.format(chosen)}</b> of {candidates.length}, after{' '}
          {iterations.toLocaleString('en')} iterations
        </caption>
        <thead>
          <tr>
            <th>Move</th>
            <th>Visits</th>
            <th>Expects</th>
          </tr>
        </thead>
        <tbody>
          {candidates.slice(0, LISTED).map(({ move, visits, value, proven }, rank) => (
            <tr key={rank}>
              <th>{notation.format(move)}</th>
              <td className="visits" style={{ backgroundSize: `${(100 * visits) / most}% 75%` }}>
                {visits.toLocaleString('en')}
              </td>
              <td>
                {proven && 'sure '}
                {visits > 0 || proven ? `${Math.round(value * 100)}%` : '–'}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
