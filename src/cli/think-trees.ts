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
  readonly options: unknown;
  readonly rulesVersion: number;
  readonly spec: BotSpec;
  readonly observation: Observation;
  readonly seed: string;
}

interface Share {
  readonly location: string;
  readonly trees: readonly Tree[];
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
    return { options, rulesVersion, spec, observation, seed };
  });
  const here = (tree: Tree) => match.guard('search', () => search(game, tree));
  const cores = Math.min(workers, trees.length);
  if (cores === 1) return pooled(trees.map(here));
  const firstOf = (core: number) => Math.floor((core * trees.length) / cores);
  const [own, ...others] = Array.from({ length: cores }, (_, core) =>
    trees.slice(firstOf(core), firstOf(core + 1)),
  );
  const { Piscina } = await import('piscina');
  const threads = new Piscina<Share, Decision[]>({
    filename: import.meta.url,
    minThreads: others.length,
    maxThreads: others.length,
  });
  try {
    // This thread searches too, and can't start the others while it does.
    await Promise.all(others.map(() => threads.run({ location, trees: [] })));
    // An error loses its kind between threads, so a share that fails is searched again here.
    const asked = others.map((share) =>
      threads.run({ location, trees: share }).catch(() => undefined),
    );
    const found = own.map(here);
    for (const [place, share] of others.entries())
      found.push(...((await asked[place]) ?? share.map(here)));
    return pooled(found);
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
export default async function grow({ location, trees }: Share): Promise<Decision[]> {
  const game = await loadGame(location);
  return trees.map((tree) => search(game, tree));
}
