import { createServer } from 'node:http';
import { hostname } from 'node:os';
import { format } from 'node:util';
import { matchMaker, Server as Colyseus } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { pino, type DestinationStream, type Logger } from 'pino';
import { InputError } from '../engine/errors.ts';
import type { Game } from '../engine/game.ts';
import { alone, joinCluster } from './cluster.ts';
import { Directory } from './directory.ts';
import type { Extension } from './extension.ts';
import { startExtensions } from './extension-host.ts';
import { createApp, type Middleware } from './http/app.ts';
import { EVERY_ADDRESS, listen, urlOf } from './http/listen.ts';
import { originCheck } from './http/origins.ts';
import { routeUpgrades } from './http/upgrades.ts';
import { OpenMatches } from './open-matches.ts';
import { MatchRoom, ROOM_NAME } from './room.ts';
import type { Examiner } from './rounds/examiner.ts';
import { Rounds } from './rounds/rounds.ts';
import type { Services } from './services.ts';
import { resolveSettings, type Settings } from './settings.ts';
import { openDatabase } from './store/database.ts';
import { DatabaseHealth } from './store/health.ts';
import { Store } from './store/store.ts';
import type { Offload } from './tasks.ts';
import { repeat } from './upkeep.ts';

const AUDIT_MS = 3000;
const SWEEP_MS = 600_000;
const DAY_MS = 86_400_000;

/** A socket is closed if it misses three pings, or sends what is too big even to read and refuse. */
const SOCKETS = { pingInterval: 5000, pingMaxRetries: 3, maxPayload: 2 ** 21 };

export interface ServerOptions {
  readonly games: readonly Game[];
  /** Runs bots, and trials of options, off the event loop. */
  readonly offload: Offload;
  /** Where SQLite keeps the matches, unless there is a `databaseUrl`. */
  readonly dataFolder: string;
  /** What games add to the server, by game id. */
  readonly extensions?: Readonly<Record<string, Extension>>;
  /** Static files to serve. */
  readonly webRoot?: string;
  /** Gets each request that is not for the API, before the static files do. */
  readonly middleware?: Middleware;
  /** Loopback by default. */
  readonly host?: string;
  /** A free one by default. */
  readonly port?: number;
  readonly settings?: Partial<Settings>;
  /** Takes the log, a line of JSON at a time. Standard error by default. */
  readonly logTo?: DestinationStream;
}

export interface RunningServer {
  readonly url: string;
  /** Finishes the moves under way, sends clients off to reconnect, and closes the store. */
  close(): Promise<void>;
}

/** Starts hosting matches. Colyseus allows one server at a time in a process. */
export function startServer(options: ServerOptions): Promise<RunningServer> {
  return startWithRounds(options, undefined);
}

/** Hosts playtest rounds too. They need the lab and the bundler, which only `serve` can bring. */
export async function startWithRounds(
  options: ServerOptions,
  examiner: Examiner | undefined,
): Promise<RunningServer & { readonly designerKey?: string }> {
  const undo: (() => unknown)[] = [];
  const close = async () => {
    for (let step = undo.pop(); step; step = undo.pop()) await step();
  };
  try {
    return { ...(await start(options, examiner, undo)), close };
  } catch (error) {
    await close();
    throw error;
  }
}

/** Each part adds to `undo` what stops it, and they stop in reverse. */
async function start(
  options: ServerOptions,
  examiner: Examiner | undefined,
  undo: (() => unknown)[],
) {
  const { host = '127.0.0.1', offload, webRoot, middleware } = options;
  const settings = resolveSettings(options.settings ?? {});
  const games = byId(options.games);
  const log = pino({ level: settings.logLevel }, options.logTo ?? process.stderr);
  const health = new DatabaseHealth(log);
  const database = await openDatabase(
    options.dataFolder,
    settings.databaseUrl,
    log,
    health.suspect,
  );
  const store = new Store(database);
  undo.push(() => store.close());
  const services: Services = { games, settings, store, offload, log };

  const extended = await startExtensions(services, database, options.extensions ?? {});

  const rounds = examiner && (await Rounds.open(services, database, examiner));

  const cluster = settings.redisUrl ? await joinCluster(settings.redisUrl, log) : alone();
  const transport = new WebSocketTransport({ noServer: true, ...SOCKETS });
  // Its `listen` is never called: that would add open matchmaking routes, for any origin.
  const colyseus = new Colyseus({
    transport,
    presence: cluster.presence,
    driver: cluster.driver,
    logger: colyseusLogger(log),
    gracefullyShutdown: false,
  });
  colyseus.define(ROOM_NAME, MatchRoom);
  await matchMaker.accept();

  const matches = new OpenMatches(services);
  const directory = new Directory(store, matches);
  const checkOrigin = originCheck(host, settings.origins);
  const checkDatabase = () => health.check(database);
  const parts = { services, directory, extended, rounds, cluster, checkOrigin, checkDatabase };
  const server = createServer(createApp({ ...parts, webRoot, middleware }));
  const cutSockets = routeUpgrades(server, transport, cluster, checkOrigin);
  undo.push(async () => {
    server.close();
    await matches.close();
    await colyseus.gracefullyShutdown(false);
    server.closeAllConnections();
    cutSockets();
  });

  const port = await listen(server, host, options.port ?? 0);
  const everywhere = EVERY_ADDRESS.includes(host);
  const address = { host: settings.peerHost ?? (everywhere ? hostname() : host), port };
  await cluster.announce(matchMaker.processId, address);
  undo.push(
    repeat(AUDIT_MS, log, () => cluster.announce(matchMaker.processId, address)),
    repeat(AUDIT_MS, log, () => matches.audit()),
    ...[...extended.values()].flatMap(({ chore }) => (chore ? [repeat(AUDIT_MS, log, chore)] : [])),
    ...(rounds ? [repeat(AUDIT_MS, log, () => rounds.compareWithBots()), () => rounds.stop()] : []),
    repeat(SWEEP_MS, log, async () => {
      const count = await store.forget(Date.now() - settings.keepDays * DAY_MS);
      if (count > 0) log.info({ count }, 'old matches deleted');
    }),
    () => log.info('stopping'),
  );
  log.info({ host, port, games: [...games.keys()] }, 'listening');
  return { url: urlOf(host, port), ...(rounds && { designerKey: rounds.key }) };
}

function byId(games: readonly Game[]): Map<string, Game> {
  const twice = games.find((game, index) => games.findIndex(({ id }) => id === game.id) < index);
  if (twice) throw new InputError(`Two of the games have the id ${twice.id}.`);
  return new Map(games.map((game) => [game.id, game]));
}

/** Most of what Colyseus calls an error is a client's bad message, which is no cause for alarm. */
function colyseusLogger(log: Logger) {
  const write = (...parts: unknown[]) => log.debug({ from: 'colyseus' }, format(...parts));
  return { trace: write, debug: write, info: write, warn: write, error: write };
}
