import type { ReactNode } from 'react';
import { seatColour, THEMES } from '../../faces/themes.ts';
import { cssVariables } from '../css-variables.ts';
import { t } from '../language/words.ts';

interface MatProps {
  readonly name: string;
  readonly seat: number;
  /** The default is the seat's own. */
  readonly colour?: string;
  /** Whether this seat is to move, and whether its bot is thinking. */
  readonly active?: boolean;
  readonly thinking?: boolean;
  /** Whether it is out of the game. */
  readonly out?: boolean;
  /** Makes its name a control. */
  readonly onPress?: () => void;
  readonly lit?: boolean;
  readonly chosen?: boolean;
  readonly hinted?: boolean;
  /** What a drop on it is said to be `over`. */
  readonly target?: string;
  /** Beside the name: its score and counters. */
  readonly counters?: ReactNode;
  readonly className?: string;
  readonly children?: ReactNode;
}

/** One seat's part of the table. */
export function Mat(props: MatProps) {
  const { name, seat, active = false, thinking = false, out = false, lit = false, onPress } = props;
  const { colour = seatColour(THEMES.felt, seat), className = '' } = props;
  const state = out ? t('out') : active ? t('to move') : undefined;
  const plate = (
    <>
      <span className="table-seal" data-thinking={thinking} aria-hidden>
        {seat + 1}
      </span>
      <span className="table-name" title={name}>
        {name}
      </span>
      {state && <span className="visually-hidden">, {state}</span>}
    </>
  );
  return (
    <section
      className={`table-mat ${className}`}
      aria-label={name}
      style={cssVariables({ seat: colour })}
      data-active={active}
      data-out={out}
      data-lit={lit}
      data-chosen={props.chosen}
      data-target={props.target}
    >
      <div className="table-mat-head">
        {onPress ? (
          <button
            type="button"
            className="table-plate"
            data-lit={lit}
            data-hinted={props.hinted}
            aria-pressed={props.chosen || undefined}
            onClick={onPress}
          >
            {plate}
          </button>
        ) : (
          <span className="table-plate">{plate}</span>
        )}
        {props.counters}
      </div>
      {props.children}
    </section>
  );
}
