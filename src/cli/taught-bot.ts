import type { BotSpec } from '../ai/bot-spec.ts';
import { hasLearningPresets, usesLearning } from '../ai/bots.ts';
import { formatStrategy } from '../ai/learn/strategy.ts';
import type { Match } from '../engine/match.ts';
import type { KeepingControl } from '../lab/control.ts';
import { subjectOf } from '../lab/learning/train.ts';
import { lookUp, withStrategy } from '../lab/learning/with-strategy.ts';
import { makePlan } from '../lab/plan.ts';
import type { GameFlags } from './flags.ts';
import type { JobFlags, LearningFlags } from './lab-flags.ts';
import { shelfFrom } from './lab-job.ts';
import { locateGame } from './load-game.ts';
import { tell } from './print.ts';
import { runJob } from './run-job.ts';

export type TaughtFlags = GameFlags & JobFlags & LearningFlags;

/** `learned` learns first if it must. One answer isn't worth that wait to a difficulty, which takes what is stored. */
export async function strategyFor(
  { game, options, rules }: Match,
  bot: BotSpec,
  name: string,
  flags: TaughtFlags,
) {
  if (!usesLearning(bot) || (bot.kind !== 'learned' && !hasLearningPresets(game, rules)))
    return undefined;
  const shelf = shelfFrom(game, name, flags);
  const plan = makePlan(game, { options, games: 1, bots: [bot], location: locateGame(name) });
  if (bot.kind === 'learned') {
    return (await runJob(flags, (control) => withStrategy(game, plan, control), shelf)).strategy;
  }
  const find = async (control: KeepingControl) =>
    lookUp(await subjectOf(game, plan, control), control);
  const { fresh } = shelf.isEmpty ? {} : await runJob({ ...flags, workers: 1 }, find, shelf);
  if (!fresh)
    tell(
      `Nothing is learned for these rules and options, so ${bot.name} uses plain search. See playbench train.`,
    );
  return fresh && formatStrategy(fresh);
}
