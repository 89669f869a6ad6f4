import { use, useMemo } from 'react';
import type { PieceFace } from '../../faces/faces.ts';
import { plainCard, plainToken } from '../../faces/plain.ts';
import { t } from '../language/words.ts';
import { BerthContext } from './contexts.ts';
import { Piece, type PieceState } from './piece.tsx';

/** Below this many pixels across, small print can't be read. */
const SMALL = 104;
/** From this many, a card needs no enlarging. */
const LARGE = 190;

interface FacedProps extends PieceState {
  readonly face: PieceFace;
  /** Whether the viewer remembers it, though it lies face down. */
  readonly isKnown?: boolean;
  /** Said after its name: where it lies, or how many it stands for. */
  readonly remark?: string;
}

/** A piece with a face from `faces/`, in as much detail as its size allows. */
export function Faced({ face, isKnown = false, remark, ...state }: FacedProps) {
  const berth = use(BerthContext);
  const width = berth?.spot.width ?? SMALL;
  const isUnknown = state.faceDown === true && !isKnown;
  const hidden = face.shape === 'token' ? t('Face-down token') : t('Face-down card');
  const isReadable =
    isUnknown || face.shape === 'token' || (width >= LARGE && !state.faceDown && !berth?.isCovered);
  return (
    <Piece
      {...state}
      name={state.faceDown ? hidden : face.name}
      label={[isUnknown ? hidden : face.spoken, remark].filter(Boolean).join(', ')}
      ratio={face.ratio}
      marks={{ shape: face.shape, down: state.faceDown === true }}
      large={isReadable ? undefined : () => face.front('full')}
    >
      {state.faceDown
        ? face.back()
        : face.front(width < SMALL || berth?.isCovered ? 'small' : 'full')}
    </Piece>
  );
}

interface CardProps extends PieceState {
  readonly name?: string;
  readonly cost?: number;
  /** A word in braces, such as `{coin}`, is drawn as an icon. */
  readonly text?: string;
  readonly colour?: string;
  /** The address of an image. */
  readonly picture?: string;
  readonly suit?: string;
  readonly rank?: number | string;
  readonly points?: number;
}

/** A card that is drawn from its fields. One without a name lies face down. */
export function Card(props: CardProps) {
  const { name = '', cost, text, colour, picture, suit, rank, points, ...state } = props;
  const face = useMemo(
    () => plainCard({ name, cost, text, colour, picture, suit, rank, points }),
    [name, cost, text, colour, picture, suit, rank, points],
  );
  return <Faced faceDown={name === ''} {...state} face={face} />;
}

interface TokenProps extends PieceState {
  readonly name: string;
  /** Gives it that seat's colour and mark. */
  readonly seat?: number;
  readonly colour?: string;
}

export function Token({ name, seat, colour, ...state }: TokenProps) {
  const face = useMemo(() => plainToken({ name, seat, colour }), [name, seat, colour]);
  return <Faced {...state} face={face} />;
}
