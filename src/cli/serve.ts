import { fileURLToPath } from 'node:url';
import { InvalidArgumentError, type Command } from 'commander';
import { gameIds } from '../catalogue/games.ts';
import { loadExtensions } from '../catalogue/hooks.ts';
import { wholeNumber } from './flags.ts';
import { loadGame, locateGame } from './load-game.ts';

const WEB_ROOT = fileURLToPath(new URL('../../web', import.meta.url));

/** Every acknowledged move is already stored, so a shutdown that hangs can safely be cut short. */
const SHUTDOWN_MS = 10_000;

interface ServeFlags {
  port: number;
  host: string;
  data: string;
}

export function addServe(program: Command): void {
  program
    .command('serve')
    .description('serve the arcade, and host online matches')
    .argument('[game...]', 'built-in ids or rules modules to host; by default, every built-in game')
    .option('--port <n>', 'the port; 0 takes a free one', wholeNumber(0, 65535), 4600)
    .option('--host <address>', 'the address to listen on', notEmpty, '127.0.0.1')
    .option('--data <dir>', 'where matches are stored', notEmpty, 'playbench-data')
    .action(serve);
}

/** To Node, an empty host means every address. */
function notEmpty(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('It is empty.');
  return text;
}

async function serve(names: string[], { port, host, data }: ServeFlags): Promise<void> {
  // Loaded here, so that the other commands don't wait for the server's libraries.
  const { readSettings, startServer } = await import('../server/index.ts');
  const { servePools } = await import('./serve-pools.ts');
  const settings = readSettings(process.env);
  const locations = [...new Set((names.length > 0 ? names : gameIds).map(locateGame))];
  const games = await Promise.all(locations.map(loadGame));
  const extensions = await loadExtensions(locations, process.env);
  const pools = servePools(new Map(games.map(({ id }, index) => [id, locations[index]])));
  const { offload } = pools;
  const place = { host, port, dataFolder: data, webRoot: WEB_ROOT };
  const server = await startServer({ games, extensions, offload, settings, ...place });
  const stop = stopSignal();
  console.log(`Playbench is at ${server.url}`);

  await stop;
  setTimeout(() => process.exit(1), SHUTDOWN_MS).unref();
  await server.close();
  await pools.close();
  // Colyseus leaves the timers of unused reservations running.
  process.exit();
}

function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    process.on('SIGINT', () => resolve());
    process.on('SIGTERM', () => resolve());
  });
}
