// Benchmarks measure the built library, as users run it: tsx's own transform slows closures down.
import type * as Ai from '../../src/ai/index.ts';
import type * as Cli from '../../src/cli/load-game.ts';
import type * as Engine from '../../src/engine/index.ts';

export function built<Module>(path: string): Promise<Module>;
export function built(path: string): Promise<unknown> {
  return import(new URL(`../../dist/lib/${path}.js`, import.meta.url).href);
}

export const engine = await built<typeof Engine>('engine/index');
export const ai = await built<typeof Ai>('ai/index');
export const { loadGame } = await built<typeof Cli>('cli/load-game');
