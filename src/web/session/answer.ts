import { usesLearning } from '../../ai/bots.ts';
import { KeptBots } from '../../ai/kept-bots.ts';
import { loadRules } from '../../catalogue/guests.ts';
import { Rng } from '../../engine/index.ts';
import { patienceFor } from './patience.ts';
import { fetchStrategy } from './site-strategy.ts';
import type { Think } from './thinker.ts';

/** A worker serves one match, so its seats tell the bots apart. */
const bots = new KeptBots(8);

export const answer: Think = async (question, progress) => {
  const game = await loadRules(question.game, question.rulesUrl);
  const strategy = usesLearning(question.bot)
    ? await fetchStrategy(question.strategyUrl)
    : undefined;
  const { options, rulesVersion, observation } = question;
  const spec = { strategy, ...question.bot };
  const bot = bots.botFor(game, { mind: `${observation.seat}`, options, rulesVersion, spec });
  return bot.decide(observation, new Rng(question.seed), {
    progress: (decision) => progress?.(decision),
    cancelled: patienceFor(game, question.bot),
  });
};
