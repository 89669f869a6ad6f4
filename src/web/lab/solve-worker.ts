import { expose } from 'comlink';
import { z } from 'zod';
import type { SolveWork } from './solve-work.ts';

// As in main.ts, this must come before any schema is made.
z.config({ jitless: true });

const solve: SolveWork = async (...request) => {
  const { solveOrder } = await import('./solve-work.ts');
  return solveOrder(...request);
};

expose(solve);
