import { unknownName } from '../engine/errors.ts';
import type { Game } from '../engine/game.ts';
import { isRecord } from '../engine/json.ts';
import { Match } from '../engine/match.ts';
import { randomSeed } from '../engine/rng.ts';
import type { Arrangement, Extended, Extension, ExtensionHost } from './extension.ts';
import { HostedMatch } from './match/hosted-match.ts';
import type { Services } from './services.ts';
import { migrate, type Database } from './store/migrations.ts';

export async function startExtensions(
  services: Services,
  database: Database,
  extensions: Readonly<Record<string, Extension>>,
): Promise<Map<string, Extended>> {
  const started = new Map<string, Extended>();
  for (const [id, extension] of Object.entries(extensions)) {
    const game = services.games.get(id);
    if (!game) throw unknownName('game to extend', id, [...services.games.keys()]);
    started.set(id, await extension(hostFor(game, services, database)));
  }
  return started;
}

function hostFor(game: Game, services: Services, database: Database): ExtensionHost {
  const { store, settings } = services;
  return {
    log: services.log.child({ game: game.id }),
    async tables(migrations) {
      await migrate(database, migrations, `playbench_${game.id}`);
      return database.withTables();
    },
    arrange: (arrangement) => arrange(game, services, arrangement),
    async outcome(id) {
      const stored = await store.finished(id);
      return typeof stored === 'object'
        ? new HostedMatch(game, stored, settings).match.outcome
        : stored;
    },
  };
}

async function arrange(
  game: Game,
  { store, log }: Services,
  { options, clock, players, alongside }: Arrangement,
): Promise<string> {
  const seed = randomSeed();
  const match = new Match(game, { options, seed });
  if (players.length !== match.rules.seats)
    throw new RangeError('An arranged match needs a player for each seat.');
  const setup = {
    game: game.id,
    rulesVersion: game.rulesVersion,
    options: isRecord(match.options) ? match.options : {},
    custom: false,
    seed,
    seedChosen: false,
    clock,
    seats: players.map(({ name, digest }) => ({ player: { name, digest }, bot: null })),
    arranged: true,
  };
  // It has no creator whose limits it could count against.
  const id = await store.create(setup, '', undefined, alongside);
  log.info({ match: id, game: game.id }, 'match arranged');
  return id;
}
