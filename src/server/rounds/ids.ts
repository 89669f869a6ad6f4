import type { Router } from 'express';
import { ROUND_ID } from '../../engine/online/rounds.ts';
import { Refusal } from '../refusal.ts';
import { noRound } from './round-store.ts';

/** Refuses odd ids before they reach the database. PostgreSQL can't even look for a null character. */
export function checkIds(router: Router): Router {
  router.param('round', (_request, _response, next, id: string) => {
    next(ROUND_ID.test(id) ? undefined : noRound());
  });
  for (const name of ['match', 'code', 'secret']) {
    router.param(name, (_request, _response, next, id: string) => {
      const reason = 'An id has up to 64 letters, digits and hyphens.';
      next(/^[\w-]{1,64}$/.test(id) ? undefined : new Refusal('malformed', reason));
    });
  }
  return router;
}
