// The `playbench/games/tokou` entry point.
export { tokou, tokou as default } from './game.ts';
