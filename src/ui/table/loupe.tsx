import {
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
  type MouseEvent,
  type ReactNode,
  type RefObject,
  type SyntheticEvent,
} from 'react';
import { createPortal } from 'react-dom';
import { device } from '../input/dispatch.ts';
import { READING_MS } from './use-handling.ts';

/** A piece that is wide enough to read is enlarged later, so that it doesn't cover its neighbours at every glance. */
const HOVER = { milliseconds: 350, wide: 120, ifWide: 1100 };
const MARGIN = 6;

/** Whether a player dwells on a piece: by the mouse, by the focus, or by a finger that rests or has asked to read it. */
export function useDwelling() {
  const [wait, setWait] = useState<number>();
  const [isDwelling, setDwelling] = useState(false);
  const stop = () => {
    setWait(undefined);
    setDwelling(false);
  };
  useEffect(() => {
    if (wait === undefined) return undefined;
    const timer = setTimeout(setDwelling, wait, true);
    addEventListener('pointerdown', stop, { capture: true });
    return () => {
      clearTimeout(timer);
      removeEventListener('pointerdown', stop, { capture: true });
    };
  }, [wait]);
  const hover = ({ currentTarget }: SyntheticEvent) =>
    setWait(currentTarget.clientWidth < HOVER.wide ? HOVER.milliseconds : HOVER.ifWide);
  const by = (...devices: string[]) => devices.includes(device.get());
  return {
    isDwelling,
    stop,
    read: () => setWait(0),
    events: {
      // A piece that slides under a mouse at rest is not being looked at.
      onMouseMove: (event: MouseEvent) =>
        by('mouse') && (event.movementX || event.movementY) && hover(event),
      onPointerLeave: () => by('mouse') && stop(),
      onTouchStart: () => setWait(READING_MS),
      onFocus: (event: SyntheticEvent) => by('keyboard', 'gamepad') && hover(event),
      onContextMenu(event: SyntheticEvent) {
        event.preventDefault();
        setWait(0);
      },
      onBlur: stop,
    },
  };
}

/** A piece at a size that can be read, beside the piece itself. */
export function Loupe({
  of,
  children,
}: {
  of: RefObject<HTMLElement | null>;
  children: ReactNode;
}) {
  const loupe = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!loupe.current || !of.current) return;
    const { left, top } = beside(of.current.getBoundingClientRect(), loupe.current);
    Object.assign(loupe.current.style, { left: `${left}px`, top: `${top}px` });
  });
  return createPortal(
    <div ref={loupe} className="table-loupe" aria-hidden>
      {children}
    </div>,
    document.body,
  );
}

/** Above or below the piece if there is room, and else to one side. It never covers the piece. */
function beside(piece: DOMRect, { offsetWidth: width, offsetHeight: height }: HTMLElement) {
  const within = (wanted: number, size: number, room: number) =>
    Math.max(MARGIN, Math.min(room - size - MARGIN, wanted));
  const left = within(piece.x + (piece.width - width) / 2, width, innerWidth);
  const bar = document.querySelector('[data-keep-clear]')?.getBoundingClientRect();
  const isClear = (top: number) => !bar || top + height <= bar.top || top >= bar.bottom;
  const tops = [piece.top, bar && bar.top < piece.top ? bar.top : -Infinity].map(
    (edge) => edge - height - MARGIN * 2,
  );
  const top = [...tops, piece.bottom + MARGIN].find(
    (one) => one >= 0 && one + height <= innerHeight && isClear(one),
  );
  if (top !== undefined) return { left, top };
  const isLeft = piece.left > innerWidth - piece.right;
  const level = Math.min(
    piece.y + (piece.height - height) / 2,
    (bar?.top ?? Infinity) - height - MARGIN,
  );
  return {
    left: within(isLeft ? piece.left - width - MARGIN : piece.right + MARGIN, width, innerWidth),
    top: within(level, height, innerHeight),
  };
}
