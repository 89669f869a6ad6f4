// The `playbench/games/endless` entry point.
export { endless, endless as default } from './game.ts';
