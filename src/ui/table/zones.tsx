import { Children, isValidElement, type ReactNode } from 'react';
import { cssVariables } from '../css-variables.ts';
import { t } from '../language/words.ts';
import { useSize } from '../use-size.ts';
import { BerthContext, type Berth } from './contexts.ts';
import { handSpots, pileSpots, rowSpots, type Room } from './spots.ts';

/** Only so many of a pile's pieces are drawn. */
const PILE_DEPTH = 12;
const CARD_RATIO = 1.4;

export interface ZoneProps {
  /** Names it on the table and to screen readers. No two zones have the same. */
  readonly label: string;
  /** What is written on the table, if that is to be shorter. `''` writes nothing. */
  readonly caption?: string;
  /** The height over the width of its pieces. The default is a card's. */
  readonly ratio?: number;
  /** The most pixels that a piece may be wide. Otherwise pieces are as large as the zone allows. */
  readonly pieceWidth?: number;
  /** The most lines that a row may take. */
  readonly lines?: number;
  /** Makes the whole zone one control, in place of its pieces. */
  readonly onPress?: () => void;
  readonly lit?: boolean;
  readonly hinted?: boolean;
  /** What a drop on it is said to be `over`. */
  readonly target?: string;
  /** How many pieces it holds, if not all are given. A pile shows that. */
  readonly count?: number;
  readonly className?: string;
  /** Its pieces, from the bottom or the left. Give each a `key`. */
  readonly children?: ReactNode;
}

interface Manner {
  readonly kind: 'hand' | 'row' | 'pile';
  readonly spotsOf: (count: number, room: Room) => Pick<Berth, 'spot' | 'isCovered'>[];
}

/** Gives each piece its berth. */
export function berthed(
  pieces: readonly ReactNode[],
  berthOf: (place: number) => Berth,
): ReactNode {
  return pieces.map((piece, place) => (
    <BerthContext key={isValidElement(piece) ? piece.key : place} value={berthOf(place)}>
      {piece}
    </BerthContext>
  ));
}

function Zone({ kind, spotsOf, ...props }: ZoneProps & Manner) {
  const {
    label,
    caption = label,
    ratio = CARD_RATIO,
    pieceWidth = Infinity,
    lines = Infinity,
    onPress,
  } = props;
  const { lit = false, hinted = false, className = '' } = props;
  const [ref, size] = useSize();
  const all = Children.toArray(props.children);
  const { count = all.length } = props;
  const pieces = kind === 'pile' ? all.slice(-PILE_DEPTH) : all;
  const spots = spotsOf(pieces.length, { ...size, ratio, pieceWidth, lines });
  const isPicture = kind === 'pile' || onPress !== undefined;
  const isCounted = kind === 'pile' || (isPicture && (props.count ?? 0) > 1);
  const last = size.width > 0 ? spots.at(kind === 'pile' ? 0 : -1)?.spot : undefined;
  const name = t('{zone}: {count}', { zone: label, count });
  return (
    <div
      className={`table-zone ${className}`}
      role="group"
      aria-label={label}
      data-kind={kind}
      data-target={props.target}
    >
      <div ref={ref} className="table-bed" data-zone-label={label} data-empty={count === 0}>
        {size.width > 0 &&
          berthed(pieces, (place) => ({ ...spots[place], zone: label, place, isPicture }))}
        {onPress && (
          <button
            type="button"
            className="table-cover"
            aria-label={name}
            data-lit={lit}
            data-hinted={hinted}
            onClick={onPress}
          />
        )}
        {isCounted && last && (
          <span
            className="table-count"
            style={cssVariables({
              x: `${last.x + last.width / 2}px`,
              y: `${last.y + (last.width * ratio) / 2}px`,
            })}
          >
            {count}
          </span>
        )}
      </div>
      {caption !== '' && (
        <span className="table-caption" aria-hidden>
          {caption}
        </span>
      )}
    </div>
  );
}

/** A fan. When it is too crowded to read, it becomes two or three rows. */
export const Hand = (props: ZoneProps) => (
  <Zone caption="" {...props} kind="hand" spotsOf={handSpots} />
);

/** Side by side, in as many lines as make them largest. They overlap when they must. */
export const Row = (props: ZoneProps) => <Zone {...props} kind="row" spotsOf={rowSpots} />;

export const Pile = (props: ZoneProps) => <Zone {...props} kind="pile" spotsOf={pileSpots} />;
