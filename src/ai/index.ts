// The `playbench/ai` entry point.
export { explorationSchema } from './bots.ts';
export { createBot } from './create-bot.ts';
export type { BotSpec } from './bot-spec.ts';
export type { Guide } from './search/guide.ts';
export { search, type SearchSettings } from './search/search.ts';
export type { Answer } from './exact/answer.ts';
export { solveGame, type GameSolverSettings } from './exact/solve-game.ts';
export { solve, type Analysis, type SolverSettings } from './exact/puzzles/solver.ts';
export { stateGraph, type StateGraph } from './exact/puzzles/state-graph.ts';
export { ValueNet, type ValueWeights } from './learn/value-net.ts';
