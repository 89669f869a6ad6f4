import { Router } from 'express';
import { formatMatchFile } from '../../engine/match-format.ts';
import { Match } from '../../engine/match.ts';
import { newConnectionSchema, newMatchSchema } from '../../engine/online/requests.ts';
import { createMatch } from '../create-match.ts';
import type { Directory } from '../directory.ts';
import type { Extended } from '../extension.ts';
import { Refusal } from '../refusal.ts';
import { designerRoutes } from '../rounds/designer-routes.ts';
import type { Rounds } from '../rounds/rounds.ts';
import type { Services } from '../services.ts';
import { ownOrigin } from './origins.ts';
import { bearerOf, bodyOf, clientOf, limit, MINUTE_MS, noStore, text } from './requests.ts';

const CONNECTION_BYTES = 1024;
const EXTENSION_BYTES = 8192;

/** The routes under /api/v1. */
export function api(
  services: Services,
  directory: Directory,
  extended: ReadonlyMap<string, Extended>,
  rounds: Rounds | undefined,
): Router {
  const { settings } = services;
  const games = [...services.games.values()].filter((game) => !new Match(game).rules.tickRate);
  const router = Router();
  router.use(noStore);
  router.use(limit(settings.requestsPerMinute, MINUTE_MS, 'Too many requests. Wait a minute.'));

  if (rounds) router.use('/rounds', designerRoutes(rounds, settings));

  router.get('/games', (_request, response) => {
    response.json({
      games: games.map(({ id, title }) => ({ id, title, page: extended.get(id)?.page })),
    });
  });

  for (const [game, { routes }] of extended) {
    for (const [route, answer] of Object.entries(routes)) {
      const [method, path] = route.split(' ');
      const verb = method === 'GET' ? 'get' : 'post';
      router[verb](`/games/${game}/${path}`, text(EXTENSION_BYTES), async (request, response) => {
        const reply = await answer({
          body: (schema) => bodyOf(request, schema),
          bearer: bearerOf(request),
          origin: ownOrigin(request.headers, settings.origins),
        });
        if (typeof reply === 'string') response.attachment(path).send(reply);
        else response.json(reply);
      });
    }
  }

  const creations = limit(
    settings.newMatchesPerHour,
    60 * MINUTE_MS,
    'Too many new matches this hour.',
  );
  router.post('/matches', creations, text(settings.optionBytes), async (request, response) => {
    const created = await createMatch(services, bodyOf(request, newMatchSchema), clientOf(request));
    response.status(201).json(created);
  });

  router.post('/matches/:id/connections', text(CONNECTION_BYTES), async (request, response) => {
    const { token } = bodyOf(request, newConnectionSchema);
    response.status(201).json(await directory.connect(request.params.id, token));
  });

  router.get('/matches/:id/file', async (request, response) => {
    const file = await directory.file(request.params.id);
    response.attachment(`${file.game}-${request.params.id}.json`).send(formatMatchFile(file));
  });

  router.use(() => {
    throw new Refusal('not-found', 'There is no such route.');
  });
  return router;
}
