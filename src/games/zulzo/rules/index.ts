// The `playbench/games/zulzo` entry point.
export { zulzo, zulzo as default } from './game.ts';
