import type { Candidate } from '../../../../engine/index.ts';
import { cellOf, type Move } from '../../rules/move.ts';
import { holds, type State } from '../../rules/state.ts';
import { at, CELL, cellCentre, square } from './geometry.ts';

interface CandidatesProps {
  readonly candidates: readonly Candidate<Move>[];
  readonly state: State;
}

/** A bot's search: the more it looked at a cell the stronger the tint, with its expected score. */
export function Candidates({ candidates, state }: CandidatesProps) {
  const tried = candidates.filter(({ visits, proven }) => visits > 0 || proven);
  const most = Math.max(1, ...tried.map(({ visits }) => visits));
  // They come best first, so this keeps the best move on each cell.
  const best = tried.filter(
    ({ move }, index) => tried.findIndex((other) => cellOf(other.move) === cellOf(move)) === index,
  );
  return best.map(({ move, visits, value }) => {
    // The search stays up after the move, and must not hide the mark that it chose.
    const taken = state.players.some((player) => holds(player, cellOf(move)));
    return (
      <g
        key={move}
        className="candidate"
        data-taken={taken}
        transform={at(cellCentre(cellOf(move)))}
      >
        {!taken && <rect {...square(CELL - 12, 14)} opacity={0.12 + (0.5 * visits) / most} />}
        <text y={taken ? 47 : 10}>{Math.round(value * 100)}%</text>
      </g>
    );
  });
}
