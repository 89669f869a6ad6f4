// The `playbench/games/smuggler` entry point.
export { smuggler, smuggler as default } from './game.ts';
