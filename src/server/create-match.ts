import type { z } from 'zod';
import { InputError, quote, RulesError, unknownName } from '../engine/errors.ts';
import type { Game } from '../engine/game.ts';
import { isRecord, sameData } from '../engine/json.ts';
import { Match } from '../engine/match.ts';
import type { createdSchema } from '../engine/online/replies.ts';
import { TRIAL_PATIENCE_MS, type newMatchSchema } from '../engine/online/requests.ts';
import { randomSeed } from '../engine/rng.ts';
import { notAllowed, Refusal } from './refusal.ts';
import { digest, newToken } from './secrets.ts';
import type { Services } from './services.ts';
import type { Setup } from './store/records.ts';
import type { TaskResult, TrialTask } from './tasks.ts';

const MAX_SEATS = 32;

/** Checks a request, stores the match, and gives its creator a seat. `client` is an address. */
export async function createMatch(
  services: Services,
  request: z.output<typeof newMatchSchema>,
  client: string,
): Promise<z.infer<typeof createdSchema>> {
  const { games, settings, store, log } = services;
  const game = games.get(request.game);
  if (!game) throw new Refusal('not-found', `This server doesn't host ${quote(request.game)}.`);
  const seed = request.seed ?? randomSeed();
  const levelOptions = optionsOfLevel(game, request.level);
  const options = { ...levelOptions, ...request.options };
  if (Object.keys(request.options).length > 0) {
    const seconds = settings.rulesSeconds;
    await tryOptions(services, { kind: 'trial', game: game.id, options, seed, seconds });
  }

  const match = new Match(game, { options, seed });
  const { seats, tickRate } = match.rules;
  if (tickRate) throw notAllowed(`${game.title} runs in real time, so it can't be played online.`);
  if (seats > MAX_SEATS) throw notAllowed(`An online match has at most ${MAX_SEATS} seats.`);
  if (request.seat >= seats) {
    throw new InputError(`There is no seat ${request.seat}: seats go from 0 to ${seats - 1}.`);
  }

  const token = newToken();
  const creator = { player: { name: request.name, digest: digest(token) }, bot: null };
  const setup: Setup = {
    game: game.id,
    rulesVersion: game.rulesVersion,
    options: isRecord(match.options) ? match.options : {},
    custom: !sameData(match.options, game.options.safeParse(levelOptions).data),
    seed,
    seedChosen: request.seed !== undefined,
    clock: request.clock ?? null,
    seats: Array.from({ length: seats }, (_, seat) =>
      seat === request.seat ? creator : { player: null, bot: null },
    ),
  };
  const id = await store.create(setup, digest(client), settings);
  log.info({ match: id, game: game.id }, 'match created');
  return { id, token };
}

function optionsOfLevel({ levels = [] }: Game, id: string | undefined) {
  if (id === undefined) return {};
  const level = levels.find((one) => one.id === id);
  if (level) return level.options;
  const ids = levels.map((one) => one.id);
  throw unknownName('level', id, ids);
}

async function tryOptions({ offload, log }: Services, task: TrialTask): Promise<void> {
  const signal = AbortSignal.timeout(TRIAL_PATIENCE_MS);
  const result = await offload(task, signal).catch((error: unknown): TaskResult => {
    if (isRecord(error) && error.code === 'ERR_WORKER_OUT_OF_MEMORY') return { status: 'overrun' };
    if (!signal.aborted) throw error;
    log.warn({ game: task.game }, 'the machine was too busy to try options');
    throw new Refusal(
      'unavailable',
      'The server is too busy to set up that match. Try again soon.',
    );
  });
  switch (result.status) {
    case 'done':
      return;
    case 'overrun':
      throw new Refusal('too-large', 'These options make a match too large or too slow to host.');
    case 'bad-input':
      throw new InputError(result.problem);
    case 'fault':
      throw new RulesError(result.problem, task.seed, []);
  }
}
