import { Prompt, useAction } from '../../../../ui/index.ts';
import { PIECES } from '../../rules/compass.ts';
import { PIECE_ACTIONS } from '../actions.ts';
import { RoverIcon } from '../art/rover.tsx';

interface PieceKeyProps {
  readonly piece: number;
  /** In the order of arrival, if one was called. */
  readonly place?: number;
  readonly named: boolean;
  /** Whether it stands on the corner that was called for it. */
  readonly home: boolean;
  readonly queued: boolean;
  /** Whether to draw the eye, because the next thing to do is to pick a piece. */
  readonly beckons: boolean;
  readonly onPress: () => void;
}

export function PieceKey({ piece, place, named, home, queued, beckons, onPress }: PieceKeyProps) {
  useAction(PIECE_ACTIONS[piece], onPress);
  return (
    <button
      type="button"
      aria-label={`Call ${PIECES[piece]}`}
      aria-description={home ? 'On its called corner' : queued ? 'Queued' : undefined}
      aria-pressed={named}
      data-home={home}
      data-beckons={beckons}
      onClick={onPress}
    >
      <RoverIcon piece={piece} mood={home ? 'home' : named || beckons ? 'awake' : 'dozing'} />
      {queued ? (
        <small>Queued</small>
      ) : place === undefined ? (
        <Prompt action={PIECE_ACTIONS[piece]} />
      ) : (
        <small>{['1st', '2nd', '3rd', '4th'][place]}</small>
      )}
    </button>
  );
}
