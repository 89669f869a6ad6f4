import type { Match } from './match.ts';
import type { Seat } from './rules.ts';

/** Whether the move at this place in the log leaves its maker's turn unfinished. */
export function isPartial({ game, log }: Match, index: number): boolean {
  return game.pacing?.isPartial?.(log[index].move) ?? false;
}

/**
 * Where an undo of the move at `index` must go so as to cut no turn in two, whoever made it.
 * It stops at a reveal, which can't be taken back.
 */
export function startOfTurn(match: Match, index: number): number {
  const { log, position } = match;
  const cut = new Set(log.slice(index, position).map(({ seat }) => seat));
  const whole = new Set<Seat>();
  for (let at = index - 1; at >= 0 && !log[at].reveals; at--) {
    const { seat } = log[at];
    if (!cut.has(seat) || whole.has(seat)) continue;
    if (!isPartial(match, at)) whole.add(seat);
    else return startOfTurn(match, at);
  }
  return index;
}
