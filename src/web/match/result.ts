import type { Outcome } from '../../engine/index.ts';
import { scoredSeats, winners } from '../../engine/turns.ts';
import type { Presentation } from '../../ui/index.ts';
import { inWords } from '../../ui/language/messages.ts';
import { listOf, t } from '../../ui/language/words.ts';
import { shownName } from '../language/player-names.ts';
import type { SessionState } from '../session/session.ts';

/** Who won, and why, in words. */
export function describeResult(presentation: Presentation, state: SessionState, outcome: Outcome) {
  const { game } = presentation;
  const { frame, options, players } = state.scene;
  const scored = scoredSeats(game.rules(options, game.rulesVersion));
  const won = winners(outcome, scored);
  const finish = { outcome, view: frame.view, options };
  const why =
    inWords(state.verdict ?? presentation.explain(finish) ?? '') ||
    t('The match ended by {reason}.', { reason: t(outcome.reason) });
  const own = presentation.headline?.(finish);
  if (own) return { headline: t(own), why };
  if (won.length === 0) {
    const allLost = scored.every((seat) => outcome.scores[seat] === 0);
    return { headline: allLost ? t('Not this time') : t('A draw'), why };
  }
  if (won.some((seat) => players[seat].you)) return { headline: t('You win!'), why };
  const names = listOf(won.map((seat) => shownName(players[seat].name)));
  return { headline: t('{names} win', { names, count: won.length }), why };
}
