import type { Command } from 'commander';
import { gameIds } from '../catalogue/games.ts';
import { loadExtensions } from '../catalogue/hooks.ts';
import { InputError } from '../engine/errors.ts';
import type { Game } from '../engine/game.ts';
import { notEmpty, stopSignal, withListeningFlags, type ListeningFlags } from './listening.ts';
import { loadOwnExtension } from './load-extension.ts';
import { isBuiltIn, loadGame, locateGame } from './load-game.ts';
import { say } from './print.ts';
import { Site } from './site/site.ts';
import { Tutor } from './site/tutor.ts';

/** Every acknowledged move is already stored, so a shutdown that hangs can safely be cut short. */
const SHUTDOWN_MS = 10_000;

export function addServe(program: Command): void {
  const command = program
    .command('serve')
    .description('serve the arcade, and host online matches')
    .argument(
      '[game...]',
      'built-in ids or rules modules to host; by default, every built-in game',
    );
  withListeningFlags(command, 4600)
    .option(
      '--data <dir>',
      'where matches and learned strategies are stored',
      notEmpty,
      'playbench-data',
    )
    .action(serve);
}

async function serve(names: string[], flags: ListeningFlags): Promise<void> {
  // Loaded here, so that the other commands don't wait for the server's libraries.
  const { startWithRounds } = await import('../server/server.ts');
  const { readSettings } = await import('../server/settings.ts');
  const { servePools } = await import('./serve-pools.ts');
  const { ThreadExaminer } = await import('./rounds/thread-examiner.ts');
  const { siteMiddleware } = await import('./site/middleware.ts');
  const settings = readSettings(process.env);
  const named = [...new Set(names.map(locateGame))];
  const locations = named.length > 0 ? named : gameIds;
  const games = await Promise.all(locations.map(loadGame));
  const extensions = await loadExtensions(locations, process.env);
  for (const [index, { id }] of games.entries()) {
    const own = await loadOwnExtension(locations[index]);
    if (own) extensions[id] = own;
  }
  const site = new Site({ hosted: true, readable: false });
  const live = await fillSite(site, named, flags);
  const hosted = new Map(games.map(({ id }, index) => [id, locations[index]]));
  const pools = servePools(hosted, (id) => site.strategyOf(id));
  const examiner = new ThreadExaminer(site, settings);
  const server = await startWithRounds(
    {
      ...{ games, extensions, settings, offload: pools.offload },
      ...{ host: flags.host, port: flags.port, dataFolder: flags.data },
      ...{ webRoot: site.root, middleware: siteMiddleware(site, live) },
    },
    examiner,
  ).catch((error: unknown) => {
    live?.close();
    throw error;
  });
  const stop = stopSignal();
  const key = settings.designerKey ? 'that of PLAYBENCH_DESIGNER_KEY' : server.designerKey;
  say(
    `Playbench is at ${server.url}\nPlaytest rounds are at ${server.url}#/rounds\nThe designer's key is ${key}`,
  );
  if (!live && flags.learning) {
    // The server's stderr is one JSON object a line.
    const { pino } = await import('pino');
    const log = pino({ level: settings.logLevel }, process.stderr);
    void learnEach(new Tutor((note) => log.info(note)), site, games, locations, flags.data);
  }

  await stop;
  setTimeout(() => process.exit(1), SHUTDOWN_MS).unref();
  await server.close();
  await Promise.all([pools.close(), examiner.close()]);
  // Colyseus leaves the timers of unused reservations running.
  process.exit();
}

async function fillSite(site: Site, named: readonly string[], flags: ListeningFlags) {
  if ((flags.level ?? flags.set ?? flags.seed) === undefined) return void (await site.show(named));
  if (named.length !== 1) {
    throw new InputError('With --level, --set or --seed, name the one game that they are for.');
  }
  const { LiveEdits } = await import('./site/live-edits.ts');
  return LiveEdits.start(site, named[0], flags, false);
}

async function learnEach(
  tutor: Tutor,
  site: Site,
  games: readonly Game[],
  locations: readonly string[],
  data: string,
) {
  for (const [index, location] of locations.entries()) {
    if (isBuiltIn(location)) continue;
    site.setStrategy(games[index].id, await tutor.learn({ location, flags: {}, data }));
  }
}
