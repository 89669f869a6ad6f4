import { DIRECTIONS, PIECES, type Direction } from '../../rules/compass.ts';
import { INK, PIECE_COLOURS } from './palette.ts';

/** Each piece has a shape, a letter and a colour. */
const SHAPES = [
  'M0-.47a.47.47 0 1 0 .001 0z',
  'M-.3-.43h.6q.13 0 .13.13v.6q0 .13-.13.13h-.6q-.13 0-.13-.13v-.6q0-.13.13-.13z',
  'M0-.56L.56 0 0 .56-.56 0z',
  'M0-.53L.52-.14.33.46h-.66L-.52-.14z',
];

/** In a box of 24. */
export const BOLT = 'M14 1L4 14h6l-2 9L20 9h-7z';

/** One cell across, centred on the origin. An outline stands for where a piece should go. */
export function Piece({ piece, outline }: { readonly piece: number; readonly outline?: boolean }) {
  const colour = PIECE_COLOURS[piece];
  return (
    <g>
      <path
        d={SHAPES[piece]}
        fill={outline ? INK : colour}
        stroke={outline ? colour : INK}
        strokeWidth={0.08}
        strokeLinejoin="round"
      />
      <text
        transform="scale(0.04)"
        y={5.6}
        fill={outline ? colour : INK}
        fontSize={16}
        fontWeight={700}
        textAnchor="middle"
      >
        {PIECES[piece]}
      </text>
    </g>
  );
}

export function PieceIcon({ piece }: { readonly piece: number }) {
  return (
    <svg className="eg-piece" viewBox="-0.62 -0.62 1.24 1.24" role="img" aria-label={PIECES[piece]}>
      <Piece piece={piece} />
    </svg>
  );
}

export function Arrow({ direction }: { readonly direction: Direction }) {
  return (
    <svg className="eg-arrow" viewBox="-12 -12 24 24" aria-hidden>
      <path
        d="M0-10L10 1H4v9h-8V1h-6z"
        transform={`rotate(${DIRECTIONS.indexOf(direction) * 90})`}
        fill="currentColor"
      />
    </svg>
  );
}

export function Bolt() {
  return (
    <svg viewBox="0 0 24 24" aria-hidden>
      <path d={BOLT} fill="currentColor" />
    </svg>
  );
}

/** The yard, with one corner filled in. */
export function CornerIcon({ corner }: { readonly corner: number }) {
  return (
    <svg className="eg-corner" viewBox="0 0 24 24" fill="currentColor" aria-hidden>
      <rect
        x={2}
        y={2}
        width={20}
        height={20}
        rx={3}
        fill="none"
        stroke="currentColor"
        strokeWidth={2}
      />
      <rect x={corner % 2 ? 12 : 2} y={corner < 2 ? 2 : 12} width={10} height={10} rx={2} />
    </svg>
  );
}
