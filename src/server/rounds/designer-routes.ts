import { timingSafeEqual } from 'node:crypto';
import { extname } from 'node:path';
import { Router } from 'express';
import { z } from 'zod';
import { API_PATH } from '../../engine/online/requests.ts';
import { planSchema } from '../../engine/online/rounds.ts';
import { parseData } from '../../engine/parse.ts';
import { bearerOf, bodyOf, text } from '../http/requests.ts';
import { Refusal } from '../refusal.ts';
import { digest } from '../secrets.ts';
import type { Settings } from '../settings.ts';
import { checkIds } from './ids.ts';
import type { Rounds } from './rounds.ts';

const openSchema = z.strictObject({ open: z.boolean() });

/** A match's place in a round: its tester's number, a dot and its id. */
const placeSchema = z
  .string()
  .regex(/^\d{1,9}\.[\w-]{0,64}$/, "it is not a match's place")
  .transform((place) => ({ tester: parseInt(place), id: place.replace(/^\d+\./, '') }));

const pageSchema = z.object({
  after: placeSchema.prefault('0.'),
  files: z.stringbool().optional(),
});

/** The routes under /api/v1/rounds. */
export function designerRoutes(rounds: Rounds, settings: Settings): Router {
  const { store, matches, editions } = rounds;
  const router = checkIds(Router());

  // A page can't import a module with a key, so the address is the secret. It holds only the game.
  router.get('/files/:secret/*path', async (request, response) => {
    const path = request.params.path.join('/').replaceAll('\0', '');
    const content = await editions.file(request.params.secret, path);
    if (!content) throw new Refusal('not-found', 'There is nothing at this address.');
    response.type(extname(path)).send(content);
  });

  router.use((request, _response, next) => {
    const [shown, key] = [bearerOf(request) ?? '', rounds.key].map((one) =>
      Buffer.from(digest(one)),
    );
    const refusal = new Refusal(
      'wrong-token',
      "This needs the designer's key, which serve prints.",
    );
    next(timingSafeEqual(shown, key) ? undefined : refusal);
  });

  router.get('/', async (_request, response) => {
    const games = [...rounds.services.games.values()].map(({ id, title }) => ({ id, title }));
    response.json({ rounds: await store.list(), games });
  });

  router.post('/', text(settings.optionBytes), async (request, response) => {
    response.status(201).json(await rounds.start(bodyOf(request, planSchema)));
  });

  router
    .route('/:round')
    .get(async ({ params }, response) => void response.json(await store.read(params.round)))
    .patch(text(256), async (request, response) => {
      await store.setOpen(request.params.round, bodyOf(request, openSchema).open);
      response.json(await store.read(request.params.round));
    })
    .delete(async ({ params }, response) => {
      await store.remove((await store.read(params.round)).id);
      response.json({ ok: true });
    });

  router.get('/:round/matches', async ({ params, query }, response) => {
    const { after, files = false } = parseData(pageSchema, query, 'Bad request');
    const { id } = await store.read(params.round);
    response.type('json').send(await matches.page(id, after, files));
  });

  router.get('/:round/matches/:place', async ({ params }, response) => {
    const place = parseData(placeSchema, params.place, 'Bad request');
    response.type('json').send(await matches.one({ round_id: params.round, ...place }));
  });

  router.get('/:round/editions/:code', async ({ params }, response) => {
    const found = await editions.find(params.round, params.code);
    if (!found) throw new Refusal('not-found', 'This server never had that version of the rules.');
    const folder = `games/${found.guest.id}/`;
    const moved = JSON.stringify({ guest: found.guest }, (_key, value: unknown) =>
      typeof value === 'string' && value.startsWith(folder)
        ? `${API_PATH}/rounds/files/${found.secret}/${value}`
        : value,
    );
    response.type('json').send(moved);
  });
  return router;
}
