import { useEffect, useRef, useState } from 'react';
import { z } from 'zod';
import {
  ACTIONS,
  announce,
  Button,
  definePreference,
  useAction,
  useStep,
} from '../../../ui/index.ts';
import { isLine, isMark, markAt, pointsOn, tileOf } from '../rules/move.ts';
import { pointOf, radiusOf, tileAt, type Point } from '../rules/rings.ts';
import type { View } from '../rules/state.ts';
import { LOWER, RAISE, READ, RECENTRE } from './actions.ts';
import { Burst } from './burst.tsx';
import { describeAround, describeTile } from './narration.ts';
import type { TableProps } from './props.ts';
import { useGestures } from './use-gestures.ts';
import type { Hand } from './use-hand.ts';
import { useProjector } from './use-projector.ts';

const ORIGIN = { x: 0, y: 0 };
const LIFT = 1.3;

const useLooks = definePreference({
  name: 'endless.looks',
  noun: 'Look of the Endless board',
  version: 1,
  schema: z.object({ flat: z.boolean() }),
  usual: { flat: false },
  merge: 'fields',
});

function pointedAt(hint: number | undefined): Point[] {
  if (hint === undefined) return [];
  if (isLine(hint)) return pointsOn(hint);
  return isMark(hint) ? [pointOf(tileOf(hint))] : [];
}

function scoredTiles({ players }: View): Set<number> {
  const points = players.flatMap(({ claimed }) => claimed.flatMap((line) => pointsOn(line)));
  return new Set(points.map(({ x, y }) => tileAt(x, y)));
}

export function Board({ hand, ...props }: TableProps & { readonly hand: Hand }) {
  const { frame, events, step, hint } = props;
  const { view, moves } = frame;
  const [host, setHost] = useState<HTMLElement | null>(null);
  const button = useRef<HTMLButtonElement>(null);
  const [looks, changeLooks, loaded] = useLooks();
  const flat = loaded ? looks.flat : undefined;
  // An undo may take the ring away from under the cursor.
  const onBoard = (point: Point | undefined) =>
    point && radiusOf(point.x, point.y) <= view.radius ? point : undefined;
  const [cursor, anchor] = [onBoard(hand.cursor), onBoard(hand.anchor)];
  const focus = cursor ?? ORIGIN;

  const projector = useProjector(host, flat, (surface, settled) => {
    if (!button.current) return;
    const { x, y } = surface.toScreen(focus);
    const width = surface.toScreen({ ...focus, x: focus.x + 1 }).x - x;
    Object.assign(button.current.style, { left: `${x}px`, top: `${y}px`, width: `${width}px` });
    button.current.dataset.restingOn = settled ? `${focus.x},${focus.y}` : '';
  });
  const gestures = useGestures(projector, view.radius, hand);
  const mayMark =
    !anchor && cursor !== undefined && moves.includes(markAt(tileAt(cursor.x, cursor.y)));
  useEffect(() => {
    projector?.show({
      view,
      cursor,
      anchor,
      ghost: mayMark ? view.turn : undefined,
      pointed: pointedAt(hint),
      scored: scoredTiles(view),
    });
  }, [projector, view, cursor, anchor, mayMark, hint]);
  useStep(step, () => projector?.animate(events));

  const nudge = (x: number, y: number) => {
    const next = onBoard({ x: focus.x + x, y: focus.y + y }) ?? focus;
    hand.hover(next);
    projector?.keepInSight(next);
    button.current?.focus();
    announce(describeTile(view, next));
  };
  // In a replay the arrows belong to the scrubber.
  const steers = !frame.outcome && frame.viewer !== 'spectator';
  useAction(ACTIONS.up, () => nudge(0, -1), steers);
  useAction(ACTIONS.down, () => nudge(0, 1), steers);
  useAction(ACTIONS.left, () => nudge(-1, 0), steers);
  useAction(ACTIONS.right, () => nudge(1, 0), steers);
  useAction(ACTIONS.back, hand.drop, anchor !== undefined);
  useAction(READ, () => announce(describeAround(view, focus)));

  return (
    <>
      <div className="en-board" ref={setHost} {...gestures}>
        <button
          ref={button}
          type="button"
          className="en-cursor"
          aria-label={`Board, ${describeTile(view, focus)}`}
          autoFocus
          onClick={() => hand.pick(focus)}
        />
        {projector && <Burst key={step} events={events} surface={projector.surface} />}
      </div>
      <div className="en-camera">
        <Button
          icon="minus"
          label={RAISE.label}
          action={RAISE}
          onPress={() => projector?.lift(LIFT)}
        />
        <Button
          icon="plus"
          label={LOWER.label}
          action={LOWER}
          onPress={() => projector?.lift(1 / LIFT)}
        />
        <Button
          icon="centre"
          label={RECENTRE.label}
          action={RECENTRE}
          onPress={() => projector?.recentre()}
        />
        <Button onPress={() => changeLooks({ flat: !flat })}>{flat ? '3D' : 'Flat'}</Button>
      </div>
    </>
  );
}
