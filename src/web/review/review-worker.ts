import { expose } from 'comlink';
import { z } from 'zod';
import type { ReviewWork } from './review-work.ts';

// As in main.ts, this must come before any schema is made.
z.config({ jitless: true });

const review: ReviewWork = async (...request) => {
  const { reviewOrder } = await import('./review-work.ts');
  return reviewOrder(...request);
};

expose(review);
