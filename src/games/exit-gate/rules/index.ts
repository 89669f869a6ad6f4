// The `playbench/games/exit-gate` entry point.
export { exitGate, exitGate as default } from './game.ts';
