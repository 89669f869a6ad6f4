import { SEAT_LETTERS } from '../../rules/describe.ts';
import { has, NINE } from '../../rules/grid.ts';
import { bountyOn, type State } from '../../rules/state.ts';
import { ANCHOR, SHIELD } from '../art/shapes.tsx';
import { at, BOARD, boardCentre, CELL, square } from './geometry.ts';

/**
 * Wards, bounties and anchors. Their badges sit where the lines cross, so they hide no cell: X's
 * on the upper line and O's on the lower.
 */
export function Tokens({ state }: { readonly state: State }) {
  return NINE.filter((board) => !has(state.closed, board)).flatMap((board) =>
    state.players.map((player, seat) => {
      const bounty = bountyOn(player, board);
      const warded = has(player.wards, board);
      const badges = [
        warded && <Ward key="ward" seat={seat} />,
        bounty > 0 && <Bounty key="bounty" amount={bounty} />,
        player.anchor === board && <Anchor key="anchor" />,
      ].filter((badge) => badge !== false);
      const y = (seat - 0.5) * CELL;
      return (
        <g key={`${board}:${seat}`} data-seat={seat} transform={at(boardCentre(board))}>
          {warded && <rect className="ward-wall" {...square(BOARD - 8 - seat * 12, 17)} />}
          {badges.map((badge, index) => (
            <g key={badge.key} transform={at({ x: [-0.5, 0.5, 1.5][index] * CELL, y })}>
              <g className="token">{badge}</g>
            </g>
          ))}
        </g>
      );
    }),
  );
}

function Ward({ seat }: { readonly seat: number }) {
  return (
    <>
      <path className="token-body" d={SHIELD} transform="scale(1.1)" />
      <text y="9">{SEAT_LETTERS[seat]}</text>
    </>
  );
}

function Bounty({ amount }: { readonly amount: number }) {
  return (
    <>
      <circle className="token-body" r="25" />
      <text y="9">+{amount}</text>
    </>
  );
}

function Anchor() {
  return (
    <>
      <circle className="token-body" r="25" />
      <path className="token-sign" d={ANCHOR} transform="scale(0.7)" />
    </>
  );
}
