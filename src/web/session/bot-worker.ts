import { expose } from 'comlink';
import { z } from 'zod';
import type { Think } from './thinker.ts';

// As in main.ts, this must come before any schema is made.
z.config({ jitless: true });

const think: Think = async (question, progress) => {
  const { answer } = await import('./answer.ts');
  return answer(question, progress);
};

expose(think);
