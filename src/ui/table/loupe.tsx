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
import { clearSpot, WEIGHTS, type Obstacle, type Rect } from './clear-spot.ts';
import { READING_MS } from './use-handling.ts';

/** A piece that is wide enough to read is enlarged later, so that it doesn't cover its neighbours at every glance. */
const HOVER = { milliseconds: 350, wide: 120, ifWide: 1100 };
/** What a player may need while reading a piece. The first that fits an element counts. */
const NEEDED = [
  ['[data-keep-clear]', WEIGHTS.vital],
  ['.table-counter:not(.table-mat *)', WEIGHTS.sharedCounter],
  ['.table-counter', WEIGHTS.counter],
  ['[data-lit=true], header button', WEIGHTS.choice],
  ['.table-piece:not([data-down=true], [inert])', WEIGHTS.other],
] as const;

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

/** A piece at a size that can be read, near the piece itself and clear of what is needed. */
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
    const full = { width: loupe.current.offsetWidth, height: loupe.current.offsetHeight };
    const screen = { width: innerWidth, height: innerHeight };
    const { left, top, width } = clearSpot(rectOf(of.current), full, screen, obstacles());
    const scale = `${width / full.width}`;
    Object.assign(loupe.current.style, { left: `${left}px`, top: `${top}px`, scale });
  });
  return createPortal(
    <div ref={loupe} className="table-loupe" aria-hidden>
      {children}
    </div>,
    document.body,
  );
}

function rectOf(element: Element): Rect {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { left, top, width, height };
}

function obstacles(): Obstacle[] {
  const needed = document.querySelectorAll(NEEDED.map(([selector]) => selector).join());
  return [...needed].map((element) => {
    const [, weight = 0] = NEEDED.find(([selector]) => element.matches(selector)) ?? [];
    return { ...rectOf(element), weight };
  });
}
