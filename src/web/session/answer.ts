import { usesLearning } from '../../ai/bots.ts';
import { createBot } from '../../ai/index.ts';
import { loadRules } from '../../catalogue/guests.ts';
import { Rng } from '../../engine/index.ts';
import { fetchStrategy } from './site-strategy.ts';
import type { Think } from './thinker.ts';

export const answer: Think = async (question, progress) => {
  const game = await loadRules(question.game, question.rulesUrl);
  const strategy = usesLearning(question.bot)
    ? await fetchStrategy(question.strategyUrl)
    : undefined;
  const bot = createBot(
    game,
    question.options,
    { strategy, ...question.bot },
    question.rulesVersion,
  );
  return bot.decide(question.observation, new Rng(question.seed), {
    progress: (decision) => progress?.(decision),
  });
};
