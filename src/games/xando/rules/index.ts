// The `playbench/games/xando` entry point.
export { xando, xando as default } from './game.ts';
