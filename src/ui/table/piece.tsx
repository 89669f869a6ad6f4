import { use, useRef, type ReactNode } from 'react';
import { cssVariables } from '../css-variables.ts';
import { BerthContext, HappeningsContext } from './contexts.ts';
import type { Spot } from './fan.ts';
import { Loupe, useDwelling } from './loupe.tsx';
import { useHandling, type Handlers } from './use-handling.ts';
import { useTravel } from './use-travel.ts';

/** What every kind of piece takes. */
export interface PieceState extends Handlers {
  /** Its own on the whole table. A piece that turns up in another zone with the same id travels there. */
  readonly id?: string;
  /** The label of the zone that it came from, if it could not be seen there. */
  readonly from?: string;
  /** Whether it is a legal choice. */
  readonly lit?: boolean;
  readonly chosen?: boolean;
  readonly hinted?: boolean;
  readonly faceDown?: boolean;
  /** Shows it enlarged, as dwelling on it does. */
  readonly enlarged?: boolean;
  /** It shakes whenever this goes up. */
  readonly refusals?: number;
  /** What a drop on it is said to be `over`. */
  readonly target?: string;
  /** Another control does what it does, so keys and screen readers pass it by. */
  readonly isSpare?: boolean;
  /** A small mark on its corner, such as how many it stands for. */
  readonly badge?: ReactNode;
}

interface PieceProps extends PieceState {
  /** What it is called when it moves, and all that a screen reader says of it. */
  readonly name: string;
  readonly label?: string;
  /** Its height over its width. */
  readonly ratio: number;
  /** Within a zone of the kit, these come from the zone. */
  readonly spot?: Spot;
  readonly zone?: string;
  readonly place?: number;
  readonly disabled?: boolean;
  readonly className?: string;
  /** `data-` attributes, without the prefix. */
  readonly marks?: Readonly<Record<string, string | number | boolean>>;
  /** Draws it large. Without this it is never enlarged. */
  readonly large?: () => ReactNode;
  readonly children: ReactNode;
}

/** Anything that lies on a table, with a face of your own. It eases to its spot, and any device can press it. */
export function Piece(props: PieceProps) {
  const berth = use(BerthContext);
  const { id, name, label = name, from, ratio, large, className = '', marks = {} } = props;
  const { lit = false, chosen = false, hinted = false, faceDown = false, refusals = 0 } = props;
  const { spot = berth?.spot, zone = berth?.zone, place = berth?.place ?? 0 } = props;
  const ref = useRef<HTMLButtonElement>(null);
  const dwelling = useDwelling();
  const press = () => {
    if (lit && props.onPress) dwelling.stop();
    else dwelling.read();
    props.onPress?.();
  };
  const happenings = use(HappeningsContext);
  const tap = (x: number, y: number) => happenings?.isSlip(ref.current, x, y) !== true && press();
  const { carried, gestures } = useHandling(ref, spot, props, tap);
  useTravel(ref, { id, name, zone, from, isDown: faceDown });

  const {
    x = 0,
    y = 0,
    turn = 0,
    scale = 1,
  } = carried ? { ...carried, turn: 0, scale: 1.05 } : (spot ?? {});
  const width = spot && { width: `${spot.width}px` };
  const shared = {
    ref,
    className: `table-piece ${className}`,
    style: cssVariables({
      x: `${x}px`,
      y: `${y}px`,
      turn: `${turn}deg`,
      scale,
      place,
      ratio,
      ...width,
    }),
    ...Object.fromEntries(Object.entries(marks).map(([key, value]) => [`data-${key}`, value])),
    'data-placed': spot !== undefined,
  };
  const face = (
    <span className="table-lift" data-refused={refusals > 0 ? refusals % 2 : undefined}>
      <span key={String(faceDown)} className="table-face">
        {props.children}
      </span>
      {props.badge !== undefined && <span className="table-badge">{props.badge}</span>}
    </span>
  );
  const isPicture = berth?.isPicture === true && !props.onPress;
  const isLarge = (props.enlarged === true || dwelling.isDwelling) && !carried;
  return (
    <>
      <button
        type="button"
        {...shared}
        {...gestures}
        {...dwelling.events}
        inert={isPicture}
        aria-hidden={props.isSpare}
        tabIndex={props.isSpare ? -1 : undefined}
        aria-label={label}
        aria-disabled={props.disabled ?? !lit}
        aria-pressed={chosen || undefined}
        data-zone={zone}
        data-place={place}
        data-target={props.target}
        data-lit={lit}
        data-hinted={hinted}
        data-carried={carried !== undefined}
        data-draggable={props.onDrop !== undefined}

        // A pointer's click has been dealt with. This one is from a key, a gamepad or a screen reader.
        onClick={({ detail }) => detail === 0 && press()}
      >
        {face}
      </button>
      {large && isLarge && <Loupe of={ref}>{large()}</Loupe>}
    </>
  );
}
