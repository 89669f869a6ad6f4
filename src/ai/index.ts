// The `playbench/ai` entry point.
export { createBot, explorationSchema, parseBot, presetNames, type BotSpec } from './bots.ts';
export { search, type SearchSettings } from './search.ts';
