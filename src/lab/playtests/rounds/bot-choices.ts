import { parseBot, usualBot } from '../../../ai/bots.ts';
import { createBot } from '../../../ai/create-bot.ts';
import { learnedFrom } from '../../../ai/learn/learned-bot.ts';
import { viewToRead } from '../../../ai/learn/reading.ts';
import type { Game } from '../../../engine/game.ts';
import type { Match } from '../../../engine/match.ts';
import { fromMatchFile } from '../../../engine/match-file.ts';
import type { MatchFile } from '../../../engine/match-format.ts';
import { Rng } from '../../../engine/rng.ts';
import type { Choices } from './feedback.ts';

const MOST_DECISIONS = 16;
const LEARNED = 'learned:100';

export const NO_CHOICES: Choices = { bot: '', pairs: [] };

/**
 * Asks a bot, which sees only what the tester saw, for its move at some of the tester's decisions.
 * They are taken in random order, so that running out of time favours no part of the match.
 */
export function botChoices(
  game: Game,
  file: MatchFile,
  seat: number,
  { strategy, seconds }: { readonly strategy?: string; readonly seconds: number },
): Choices {
  const deadline = performance.now() + seconds * 1000;
  const cancelled = () => performance.now() > deadline;
  const match = fromMatchFile(game, file);
  if (match.rules.tickRate) return NO_CHOICES;
  const name = fits(match, seat, strategy) ? LEARNED : usualBot(game);
  const spec = { ...parseBot(game, name), strategy };
  const bot = createBot(game, match.options, spec, match.rulesVersion);
  const rng = new Rng(file.seed);
  const own = match.log.flatMap((entry, move) => (entry.seat === seat ? [move] : []));
  const pairs: Choices['pairs'] = [];
  while (own.length > 0 && pairs.length < MOST_DECISIONS) {
    const [move] = own.splice(rng.int(own.length), 1);
    match.jump(move);
    const observation = match.observe(seat);
    if (observation.moves.length < 2) continue;
    const decision = bot.decide(observation, rng, { cancelled });
    // A search that was cut short is not that bot's choice.
    if (cancelled()) break;
    const chosen = match.rules.notation.format(decision.move);
    pairs.push({ move, person: match.log[move].text, bot: chosen });
  }
  return { bot: name, pairs: pairs.sort((a, b) => a.move - b.move) };
}

function fits(match: Match, seat: number, strategy: string | undefined): boolean {
  if (strategy === undefined) return false;
  return learnedFrom(strategy).policy.encoder.fits(viewToRead(match.rules, match.view(seat)), seat);
}
