import type { Outcome } from '../../engine/index.ts';
import { scoredSeats, winners } from '../../engine/turns.ts';
import type { Presentation } from '../../ui/index.ts';
import type { SessionState } from '../session/session.ts';

/** Who won, and why, in words. */
export function describeResult(presentation: Presentation, state: SessionState, outcome: Outcome) {
  const { game } = presentation;
  const { frame, options, players } = state.scene;
  const scored = scoredSeats(game.rules(options, game.rulesVersion));
  const won = winners(outcome, scored);
  const finish = { outcome, view: frame.view, options };
  const why =
    state.verdict ?? presentation.explain(finish) ?? `The match ended by ${outcome.reason}.`;
  const own = presentation.headline?.(finish);
  if (own) return { headline: own, why };
  if (won.length === 0) {
    const allLost = scored.every((seat) => outcome.scores[seat] === 0);
    return { headline: allLost ? 'Not this time' : 'A draw', why };
  }
  if (won.some((seat) => players[seat].you)) return { headline: 'You win!', why };
  const names = won.map((seat) => players[seat].name).join(' and ');
  return { headline: `${names} ${won.length === 1 ? 'wins' : 'win'}`, why };
}
