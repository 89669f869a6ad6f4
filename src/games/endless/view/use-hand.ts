import { useState } from 'react';
import { announce, playSound, useSettings } from '../../../ui/index.ts';
import { lineBetween, markAt } from '../rules/move.ts';
import { tileAt, type Point } from '../rules/rings.ts';
import { EMPTY } from '../rules/state.ts';
import type { TableProps } from './props.ts';
import { samePoint } from './same-point.ts';
import { GRIP, HOVER } from './sounds.ts';

/** From this radius tiles are small enough on a phone for a first tap only to preview. */
const SMALL_TILES = 4;

/** What the player is pointing at and holding, on any device. It knows no lines: only two ends. */
export function useHand({ frame, options, players, play }: TableProps) {
  const { view, viewer, moves } = frame;
  const { confirmTaps } = useSettings();
  const [cursor, setCursor] = useState<Point>();
  const [anchor, setAnchor] = useState<Point>();
  const [advice, setAdvice] = useState<string>();
  const ownerOf = ({ x, y }: Point) => view.marks[tileAt(x, y)];
  const mayClaimFor = (seat: number) => seat === viewer || players.at(seat)?.here === true;

  const hover = (point: Point | undefined) => {
    if (samePoint(point, cursor)) return;
    setCursor(point);
    if (point) playSound(HOVER);
  };
  const drop = () => setAnchor(undefined);
  /** Takes hold of a mark as the first end of a claim, if it is one of the player's own. */
  const grip = (point: Point) => {
    const owner = ownerOf(point);
    if (options.assist || moves.length === 0 || owner === EMPTY || !mayClaimFor(owner))
      return false;
    setAnchor(point);
    setAdvice(undefined);
    playSound(GRIP);
    announce('One end picked. Now pick the other.');
    return true;
  };
  const release = (point: Point) => {
    drop();
    if (!anchor || samePoint(anchor, point)) return;
    const line = lineBetween(anchor, point);
    if (line !== undefined) return play(line, ownerOf(anchor));
    setAdvice('A claim is a straight run of three or more. No harm done.');
  };
  const pick = (point: Point, byTouch = false) => {
    setAdvice(undefined);
    setCursor(point);
    if (anchor && ownerOf(point) !== EMPTY) return release(point);
    // Picking an empty tile lets go of a claim, and neither risks it nor spends the turn.
    if (anchor) return drop();
    if (grip(point)) return;
    const previews = byTouch && confirmTaps && !options.clock && view.radius >= SMALL_TILES;
    if (!previews || samePoint(point, cursor)) play(markAt(tileAt(point.x, point.y)));
  };
  const isLikeAnchor = (point: Point) => anchor !== undefined && ownerOf(point) === ownerOf(anchor);
  return { cursor, anchor, advice, isLikeAnchor, hover, drop, grip, release, pick };
}

export type Hand = ReturnType<typeof useHand>;
