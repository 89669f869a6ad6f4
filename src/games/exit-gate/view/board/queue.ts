// Naming a piece drops the directions so far, so the next piece waits here until those are driven.
import { useEffect, useEffectEvent } from 'react';
import { calledSteps } from '../../rules/heard.ts';
import { say, type Move } from '../../rules/move.ts';
import type { View } from '../../rules/view.ts';
import { whoIsOnCorner } from './home.ts';
import { useStoredQueue, type Aim, type Errand, type Line } from './stored-queue.ts';

export interface Queue extends Line {
  readonly change: (change: (line: Line) => Line) => void;
}

const EMPTY: Line = { errands: [] };

function isDriven({ heard, panel, places }: View, { piece, end }: Aim): boolean {
  const steps = calledSteps(heard).length;
  if (heard.piece !== piece || steps === 0) return false;
  if (panel?.station === 'board') {
    const isThere = panel.pieces[piece] === end || whoIsOnCorner(panel, heard)[piece];
    return isThere && (panel.driven === null || panel.driven > 0);
  }
  return panel?.station === 'controls' && !places.includes('board') && panel.followed === steps;
}

/** It outlives the Board screen, so that a player who is alone can draw every way and then drive them. */
export function useQueue(view: View, mayAct: boolean, play: (move: Move) => void): Queue {
  const [kept, keep] = useStoredQueue(view.open);
  const lineIn = (one: typeof kept) => (one?.gate === view.gate && !view.open ? one.line : EMPTY);
  const change: Queue['change'] = (by) =>
    keep((old) => ({ gate: view.gate, line: by(lineIn(old)) }));
  const { errands, behind } = lineIn(kept);
  const due = mayAct && behind && isDriven(view, behind) ? errands.at(0) : undefined;
  const call = useEffectEvent((errand: Errand) => {
    change((line) => ({ errands: line.errands.slice(1), behind: errand }));
    play(say({ kind: 'piece', piece: errand.piece }));
    for (const leg of errand.legs) play(say({ kind: 'go', ...leg }));
  });
  useEffect(() => {
    if (!due) return undefined;
    const timer = setTimeout(() => call(due));
    return () => clearTimeout(timer);
  }, [due]);
  return { errands, behind, change };
}
