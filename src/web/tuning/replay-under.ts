import { messageOf, quote } from '../../engine/errors.ts';
import { Match, resolveOptions, type Entry } from '../../engine/index.ts';
import { isRecord } from '../../engine/json.ts';
import type { Presentation } from '../../ui/index.ts';
import { inWords } from '../../ui/language/messages.ts';
import { t } from '../../ui/language/words.ts';

export interface Replayed {
  readonly match: Match;
  /** What happened, for the designer. */
  readonly account: string;
  /** Whether every move could be made again. */
  readonly whole: boolean;
}

/** A new match with the same seed and moves under other options, as far as they are still legal. */
export function replayUnder(old: Match, options: unknown): Replayed {
  const match = new Match(old.game, { options, seed: old.seed });
  return replayMoves(match, old.log.slice(0, old.position));
}

export function replayMoves(
  match: Match,
  moves: readonly Pick<Entry, 'seat' | 'text'>[],
): Replayed {
  for (const [index, { seat, text }] of moves.entries()) {
    if (match.outcome) {
      const account = t('Under these rules the match is over after move {index} of {n}.', {
        index,
        n: moves.length,
      });
      return { match, account, whole: false };
    }
    const reason = refusalOf(match, seat, text);
    if (reason === undefined) continue;
    const account = t(
      'Move {index} of {n}, {text}, is no longer legal. {reason} Play goes on from just before it.',
      { index: index + 1, n: moves.length, text: quote(text), reason: inWords(reason) },
    );
    return { match, account, whole: false };
  }
  return {
    match,
    account: t('All {count} moves were replayed under the new rules.', { count: moves.length }),
    whole: true,
  };
}

/** Options for starting again: those by which `carryOver` set a match's place are back at their defaults. */
export function withoutCarried(
  presentation: Presentation,
  match: Match,
  options: unknown,
): unknown {
  const usual = resolveOptions(match.game);
  const paths = Object.keys(presentation.carryOver?.(match.view(0)) ?? {});
  if (!isRecord(options) || !isRecord(usual)) return options;
  const reset = Object.entries(usual).filter(([key]) => paths.includes(key));
  return { ...options, ...Object.fromEntries(reset) };
}

function refusalOf(match: Match, seat: number, text: string): string | undefined {
  try {
    const result = match.playText(seat, text);
    return result.ok ? undefined : result.reason;
  } catch (error) {
    return t('The rules failed: {reason}.', { reason: messageOf(error) });
  }
}
