import { expose, proxy } from 'comlink';
import { z } from 'zod';
import type { ReviewOrder } from './review-work.ts';

// As in main.ts, this must come before any schema is made.
z.config({ jitless: true });

async function hire(order: ReviewOrder) {
  const { colleagueFor } = await import('./review-work.ts');
  return proxy(await colleagueFor(order));
}

export type Hire = typeof hire;

expose(hire);
