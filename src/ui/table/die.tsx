import { use, useEffectEvent, useLayoutEffect, useRef, type ReactNode } from 'react';
import { plainDie } from '../../faces/plain.ts';
import { t } from '../language/words.ts';
import { motionIsReduced } from '../settings.ts';
import { BerthContext, HappeningsContext } from './contexts.ts';
import { Piece, type PieceState } from './piece.tsx';

export const ROLL_MS = 620;

interface DieProps extends PieceState {
  /** `null` for a die that the viewer can't see. */
  readonly value: number | string | null;
  /** It rolls whenever this changes, and when it first appears with one. */
  readonly rolls?: number;
  /** A side of your own. */
  readonly children?: ReactNode;
}

export function Die({ value, rolls = 0, children, ...state }: DieProps) {
  const happenings = use(HappeningsContext);
  const place = use(BerthContext)?.place ?? 0;
  const body = useRef<HTMLSpanElement>(null);
  const name = value === null ? t('Hidden die') : t('Die: {value}', { value });
  const roll = useEffectEvent(() => {
    happenings?.note('roll', `${name}.`);
    if (!motionIsReduced()) tumble(body.current, place + rolls);
  });
  useLayoutEffect(() => (rolls > 0 ? roll() : undefined), [rolls]);
  return (
    <Piece {...state} name={name} ratio={1} marks={{ shape: 'die' }}>
      <span ref={body} className="table-die">
        {children ?? plainDie(value)}
      </span>
    </Piece>
  );
}

/** Neighbours tumble in different ways, so that a throw doesn't look like one block. */
function tumble(die: Element | null, manner: number): void {
  const way = manner % 2 === 0 ? 1 : -1;
  const at = (across: number, up: number, turn: number, scale: number) =>
    `translate(${across * way}%, ${-up}%) rotate(${turn * way}deg) scale(${scale})`;
  die?.animate(
    [
      { transform: at(-70, 90, -520, 1.3), filter: 'blur(3px)' },
      { transform: at(-25, 0, -220, 0.92), filter: 'blur(2px)', offset: 0.4 },
      { transform: at(-8, 24, -90, 1.08), filter: 'blur(0)', offset: 0.62 },
      { transform: at(2, 0, 8, 0.98), offset: 0.84 },
      { transform: at(0, 0, 0, 1), filter: 'blur(0)' },
    ],
    { duration: ROLL_MS - (manner % 3) * 60, easing: 'ease-out' },
  );
}
