import { Router, type Request } from 'express';
import { joiningSchema, sendingSchema } from '../../engine/online/rounds.ts';
import type { OriginCheck } from '../http/origins.ts';
import { bearerOf, bodyOf, limit, MINUTE_MS, noStore, text } from '../http/requests.ts';
import { Refusal } from '../refusal.ts';
import { digest } from '../secrets.ts';
import type { Settings } from '../settings.ts';
import { checkIds } from './ids.ts';
import type { Rounds } from './rounds.ts';

const JOINING_BYTES = 256;

/** A build may be on any site. These routes use no cookies, and read out nothing that anyone sent. */
const ANY_ORIGIN = {
  'Access-Control-Allow-Origin': '*',
  'Access-Control-Allow-Methods': 'GET, PUT, DELETE',
  'Access-Control-Allow-Headers': 'Authorization, Content-Type',
  'Access-Control-Max-Age': '7200',
};

/** The routes under /api/v1/testing. */
export function testerRoutes(rounds: Rounds, settings: Settings, checkOrigin: OriginCheck): Router {
  const router = checkIds(Router());
  router.use(noStore, (request, response, next) => {
    response.set(ANY_ORIGIN);
    const refusal = checkOrigin({ host: request.headers.host });
    if (!refusal && request.method === 'OPTIONS') response.status(204).end();
    else next(refusal);
  });
  router.use(limit(settings.playtestsPerMinute, MINUTE_MS, 'Too many requests. Wait a minute.'));

  router.get('/:round', async (request, response) => {
    response.json(await rounds.invitation(request.params.round));
  });

  const joins = limit(
    settings.newTestersPerHour,
    60 * MINUTE_MS,
    'Too many new testers this hour.',
  );
  router
    .route('/:round/tester')
    .put(joins, text(JOINING_BYTES), async (request, response) => {
      const { variant } = bodyOf(request, joiningSchema);
      response.json(await rounds.join(request.params.round, tokenOf(request), variant));
    })
    .delete(async (request, response) => {
      await rounds.store.withdraw(request.params.round, digest(tokenOf(request)));
      response.json({ ok: true });
    });

  router.put('/:round/matches/:match', text(settings.playtestBytes), async (request, response) => {
    const { round, match } = request.params;
    await rounds.receive(round, tokenOf(request), match, bodyOf(request, sendingSchema));
    response.json({ ok: true });
  });

  router.use(() => {
    throw new Refusal('not-found', 'There is no such route.');
  });
  return router;
}

/** A tester makes their own token, so that joining twice, after a lost reply, counts once. */
function tokenOf(request: Request): string {
  const token = bearerOf(request) ?? '';
  if (/^[\w-]{16,200}$/.test(token)) return token;
  throw new Refusal('wrong-token', 'Send a bearer token of 16 to 200 letters and digits.');
}
