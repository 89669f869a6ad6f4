// Shares one decision of `think` among threads.
import { availableParallelism } from 'node:os';
import type { BotSpec } from '../ai/bot-spec.ts';
import { usesEveryCore } from '../ai/bots.ts';
import { createBot } from '../ai/create-bot.ts';
import { pooled, seedOfTree } from '../ai/search/pooled.ts';
import type { Decision, Observation } from '../engine/bot.ts';
import type { Game } from '../engine/game.ts';
import { isRecord } from '../engine/json.ts';
import type { Match } from '../engine/match.ts';
import { Rng } from '../engine/rng.ts';
import type { Rules, Seat } from '../engine/rules.ts';
import { loadGame } from './load-game.ts';

/**
 * A count of iterations is shared among two trees from here, and twice as many for each tenfold.
 * Their number doesn't depend on the cores, so the answer is the same on every machine.
 */
const SHARED_FROM = 20_000;

interface Tree {
  readonly location: string;
  readonly options: unknown;
  readonly rulesVersion: number;
  readonly spec: BotSpec;
  readonly observation: Observation;
  readonly seed: string;
}

export async function thinkOnCores(
  match: Match,
  seat: Seat,
  bot: BotSpec,
  { location, workers = availableParallelism() }: { location: string; workers?: number },
): Promise<Decision> {
  const { game, options, rulesVersion } = match;
  const observation = match.observe(seat);
  const trees = specsOfTrees(bot, match.rules, workers).map((spec, tree): Tree => {
    const seed = seedOfTree(`${match.seed}/bot/${seat}`, tree);
    return { location, options, rulesVersion, spec, observation, seed };
  });
  const here = (tree: Tree) => match.guard('search', () => search(game, tree));
  const maxThreads = Math.min(workers, trees.length);
  if (maxThreads === 1) return pooled(trees.map(here));
  const { Piscina } = await import('piscina');
  const threads = new Piscina<Tree, Decision>({
    filename: import.meta.url,
    minThreads: maxThreads,
    maxThreads,
  });
  try {
    // An error loses its kind between threads, so a tree that fails is searched again here.
    const decide = (tree: Tree) => threads.run(tree).catch(() => here(tree));
    return pooled(await Promise.all(trees.map(decide)));
  } finally {
    threads.on('error', () => undefined);
    await threads.destroy();
  }
}

function specsOfTrees(spec: BotSpec, rules: Rules, workers: number): BotSpec[] {
  if (usesEveryCore(spec, rules)) return Array.from({ length: workers }, () => spec);
  const { kind, settings } = spec;
  if (kind === 'game' || !isRecord(settings)) return [spec];
  const { iterations, milliseconds } = settings;
  if (typeof iterations !== 'number' || iterations < SHARED_FROM || milliseconds) return [spec];
  const count = 2 ** (1 + Math.floor(Math.log10(iterations / SHARED_FROM)));
  return Array.from({ length: count }, (_, tree) => ({
    ...spec,
    settings: { ...settings, iterations: Math.floor((iterations + tree) / count) },
  }));
}

function search(game: Game, { options, rulesVersion, spec, observation, seed }: Tree): Decision {
  return createBot(game, options, spec, rulesVersion).decide(observation, new Rng(seed));
}

/** What a thread does. */
export default async function grow(tree: Tree): Promise<Decision> {
  return search(await loadGame(tree.location), tree);
}
