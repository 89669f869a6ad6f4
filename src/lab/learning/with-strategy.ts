import { hasLearningPresets, usesLearning } from '../../ai/bots.ts';
import { learnedFrom } from '../../ai/learn/learned-bot.ts';
import { formatStrategy, parseStrategy, type Strategy } from '../../ai/learn/strategy.ts';
import { InputError, messageOf } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import type { KeepingControl } from '../control.ts';
import type { Plan } from '../plan.ts';
import { optionsKey, subjectOf, teach, USUAL_SEED, type Subject } from './train.ts';

/**
 * The plan with a strategy for its rules and options, if its bots want one. `learned` always does.
 * The difficulties do where strategies are kept, and otherwise search plainly.
 */
export async function withStrategy(
  game: Game,
  plan: Plan,
  control: KeepingControl,
  effort?: 'glance',
): Promise<Plan> {
  const wanting = plan.bots.filter((bot) => usesLearning(bot) && bot.strategy === undefined);
  if (wanting.length === 0) return { ...plan, strategy: undefined };
  const carried = plan.strategy === undefined ? undefined : learnedFrom(plan.strategy).strategy;
  if (carried?.options === optionsKey(game, plan)) return plan;
  if (!carried && wanting.every(({ kind }) => kind !== 'learned')) {
    const rules = game.rules(plan.options, plan.rulesVersion);
    if (!control.shelf || !hasLearningPresets(game, rules)) return plan;
  }
  const subject = await subjectOf(game, plan, control);
  const { fresh, nearest } = await lookUp(subject, control);
  if (fresh) return { ...plan, strategy: formatStrategy(fresh) };
  const start = (carried ?? nearest)?.model;
  const learned = await teach(subject, {
    effort: effort ?? (start ? 'update' : 'full'),
    seed: USUAL_SEED,
    start,
  });
  if (!learned) return plan;
  const strategy = formatStrategy(learned);
  if (learned.complete && !effort) await keep(subject.options, strategy, control);
  return { ...plan, strategy };
}

/** A strategy that can't be stored is still used, as the time to learn it is already spent. */
export async function keep(key: string, strategy: string, control: KeepingControl): Promise<void> {
  await control.shelf?.keep(key, strategy).catch((error: unknown) => {
    control.note?.(`What was learned could not be stored: ${messageOf(error)}`);
  });
}

/** The stored strategy for just this subject, or else the best one to start from. Faults are noted. */
export async function lookUp(
  { room, rules, options }: Subject,
  control: KeepingControl,
): Promise<{ fresh?: Strategy; nearest?: Strategy }> {
  let nearest: Strategy | undefined;
  let others = 0;
  for (const file of (await control.shelf?.find(options)) ?? []) {
    if (room.isStopped || (nearest && !file.isOwn && ++others > 1)) break;
    try {
      const strategy = parseStrategy(file.read(), file.source);
      const problem = objection(strategy, room.game.id, rules, options);
      if (problem === undefined) return { fresh: strategy };
      if (strategy.game === room.game.id) nearest ??= strategy;
      if (file.isOwn) control.note?.(`${file.source}: ${problem}. It is not used as it stands.`);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (file.isOwn) control.note?.(`${error.message} It is not used.`);
    }
  }
  return { nearest };
}

function objection(strategy: Strategy, game: string, rules: string, options: string) {
  if (strategy.game !== game) return 'it is a strategy for another game';
  if (strategy.options !== options) return 'it is stale, as it was learned under other options';
  if (strategy.rules !== rules)
    return 'it is stale, as the rules have changed since it was learned';
  return strategy.complete ? undefined : 'its learning was stopped early';
}
