// The `playbench/ai` entry point.
export { createBot, explorationSchema, parseBot, presetNames, type BotSpec } from './bots.ts';
export { search, type SearchSettings } from './search.ts';
export { solve, type Analysis, type SolverSettings } from './solver.ts';
export { stateGraph, type StateGraph } from './state-graph.ts';
