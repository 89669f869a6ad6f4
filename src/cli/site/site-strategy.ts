import { hasLearningPresets } from '../../ai/bots.ts';
import type { Game } from '../../engine/game.ts';
import type { KeepingControl } from '../../lab/control.ts';
import { withStrategy } from '../../lab/learning/with-strategy.ts';
import { makePlan } from '../../lab/plan.ts';

/** The strategy for a site's difficulties, which is learned if none is stored. Nothing, if they have no use for one. */
export async function siteStrategy(
  game: Game,
  location: string,
  options: unknown,
  control: KeepingControl,
): Promise<string | undefined> {
  const rules = game.rules(options, game.rulesVersion);
  if (!hasLearningPresets(game, rules)) return undefined;
  // Players may pick any side, so all are learned.
  const matchups = rules.seats <= 2 && (game.sides?.choices(options).length ?? 0) > 1;
  const plan = makePlan(game, { options, location, matchups, games: 1, bots: ['learned'] });
  return (await withStrategy(game, plan, control)).strategy;
}
