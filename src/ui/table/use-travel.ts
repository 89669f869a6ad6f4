import { use, useEffectEvent, useLayoutEffect, useRef, type RefObject } from 'react';
import { t } from '../language/words.ts';
import { motionIsReduced } from '../settings.ts';
import { HappeningsContext } from './contexts.ts';
import type { Trace } from './happenings.ts';

export const TRAVEL_MS = 380;
const EASE = 'cubic-bezier(0.3, 0.6, 0.2, 1)';
const IN_THE_AIR = 70;

interface Traveller {
  readonly id: string | undefined;
  readonly name: string;
  readonly zone: string | undefined;
  readonly from: string | undefined;
  readonly isDown: boolean;
}

const faceOf = (piece: Element) => piece.querySelector('.table-face') ?? undefined;

/** Flies a piece from where one with its id last lay, and turns it over when its side changes. */
export function useTravel(ref: RefObject<HTMLElement | null>, traveller: Traveller): void {
  const happenings = use(HappeningsContext);
  const { id, isDown } = traveller;
  const shown = useRef<Element>(undefined);

  const arrive = useEffectEvent((piece: HTMLElement) => {
    const { name, zone, from } = traveller;
    const trace = id === undefined ? undefined : happenings?.traceOf(id);
    const start = trace ?? (from === undefined ? undefined : zoneTrace(piece, from));
    if (!happenings || !start) return;
    const delay = start.zone === zone ? 0 : happenings.travel(name, zone);
    if (motionIsReduced()) return;
    fly(piece, start, delay);
    if (start.isDown !== isDown) turnOver(faceOf(piece), start.face, delay);
  });
  const latest = useRef(traveller);
  useLayoutEffect(() => void (latest.current = traveller));
  useLayoutEffect(() => {
    const piece = ref.current;
    if (!piece) return undefined;
    arrive(piece);
    return () => {
      if (id === undefined) return;
      const [box, width] = [piece.getBoundingClientRect(), piece.offsetWidth];
      happenings?.leave(id, { ...latest.current, box, width, face: shown.current });
    };
  }, [ref, id, happenings]);

  const flip = useEffectEvent((face: Element | undefined, before: Element) => {
    const { name } = traveller;
    happenings?.note(
      'flip',
      isDown ? t('A card is turned down.') : t('{name} is turned up.', { name }),
    );
    if (!motionIsReduced()) turnOver(face, before, 0);
  });
  useLayoutEffect(() => {
    const face = ref.current ? faceOf(ref.current) : undefined;
    if (shown.current && shown.current !== face) flip(face, shown.current);
    shown.current = face;
  }, [ref, isDown]);
}

/** A piece that lay out of sight, deep in a pile, starts from the pile. */
function zoneTrace(piece: Element, zone: string): Trace | undefined {
  const found = piece
    .closest('.tabletop')
    ?.querySelector(`[data-zone-label="${CSS.escape(zone)}"]`);
  const box = found?.getBoundingClientRect();
  if (!box) return undefined;
  const width = Math.min(box.width, box.height * 0.7);
  return { box, width, zone, face: undefined, isDown: true };
}

function fly(piece: HTMLElement, { box, width }: Trace, delay: number): void {
  const now = piece.getBoundingClientRect();
  const across = box.x + box.width / 2 - (now.x + now.width / 2);
  const down = box.y + box.height / 2 - (now.y + now.height / 2);
  const own = getComputedStyle(piece).transform.replace('none', '');
  const transform = `translate(${across}px, ${down}px) ${own} scale(${width / piece.offsetWidth})`;
  piece.animate(
    [
      { transform, zIndex: IN_THE_AIR, offset: 0 },
      { zIndex: IN_THE_AIR, offset: 1 },
    ],
    { duration: TRAVEL_MS, delay, easing: EASE, fill: 'backwards' },
  );
}

/** The old side is the element that React has let go of. It is shown once more, for the first half of the turn. */
function turnOver(face: Element | undefined, before: Element | undefined, delay: number): void {
  const half = { duration: TRAVEL_MS / 2, fill: 'backwards' } as const;
  const wait = before ? delay + half.duration : delay;
  face?.animate({ scale: ['0 1.06', '1 1'] }, { ...half, delay: wait, easing: 'ease-out' });
  if (!before) return;
  before.className = 'table-old-face';
  face?.after(before);
  const turn = before.animate({ scale: ['1 1', '0 1.06'] }, { ...half, delay, easing: 'ease-in' });
  turn.onfinish = turn.oncancel = () => before.remove();
}
