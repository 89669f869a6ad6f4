import type { Result } from '../../ui/index.ts';
import type { LocalSession } from './local-session.ts';

type Sitting = Pick<Result, 'hints' | 'rewinds' | 'origin'> & { readonly milliseconds: number };

/** How a match on this device ended, if it is over and a person played in it. */
export function resultOf(session: LocalSession, sitting: Sitting): Result | undefined {
  const { match, seats, state } = session;
  const { frame, options, players } = state.get().scene;
  const { outcome, view } = frame;
  if (!outcome || players.every(({ bot }) => bot)) return undefined;
  const { milliseconds, ...rest } = sitting;
  const own = match.log.slice(0, match.position).filter(({ seat }) => !seats[seat]);
  const moves = match.rules.tickRate ? undefined : own.length;
  const seconds = Math.floor(milliseconds / 1000);
  return { ...rest, outcome, view, options, players, moves, seconds, seed: match.seed };
}
