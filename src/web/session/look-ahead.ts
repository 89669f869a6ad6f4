import { Match, type Observation, type Seat } from '../../engine/index.ts';

/** What a seat would know after its prepared moves, or now if they would teach it something. */
export function observeAfter(match: Match, seat: Seat, moves: readonly unknown[]): Observation {
  if (moves.length === 0) return match.observe(seat);
  const { game, options, seed, rulesVersion, log, position } = match;
  const copy = new Match(game, { options, seed, rulesVersion });
  for (const entry of log.slice(0, position)) copy.play(entry.seat, entry.move);
  const isQuiet = moves.every((move) => {
    const result = copy.play(seat, move);
    return result.ok && !result.entry.reveals;
  });
  return (isQuiet && copy.actors.includes(seat) ? copy : match).observe(seat);
}
