import { expose } from 'comlink';
import { z } from 'zod';
import type { Workshop } from './workshop.ts';

// A strict content security policy refuses Zod's compiler, so this comes before any schema is made.
z.config({ jitless: true });

const workshop: Workshop = {
  study: async (level) => (await import('./study.ts')).study(level),
  generate: async (order) => (await import('./generate.ts')).generate(order),
  pacing: async (entries) => (await import('./pacing.ts')).pacingOf(entries),
};

expose(workshop);
