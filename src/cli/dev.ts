import type { Command } from 'commander';
import { notEmpty, stopSignal, withListeningFlags, type ListeningFlags } from './listening.ts';
import { locateGame } from './load-game.ts';
import { say, tell } from './print.ts';
import { DEFAULT_DATA } from './saved-runs.ts';

export function addDev(program: Command): void {
  const command = program
    .command('dev')
    .description('play a game in the browser while you edit it')
    .argument('<game>', 'the path of a rules module or its folder, or a built-in id');
  withListeningFlags(command, 4601)
    .option('--data <dir>', 'where learned strategies are stored', notEmpty, DEFAULT_DATA)
    .option('--no-open', "don't open a browser")
    .action(dev);
}

async function dev(name: string, flags: ListeningFlags & { open: boolean }): Promise<void> {
  const location = locateGame(name);
  // Loaded here, so that the other commands don't wait for these libraries.
  const { startDevServer } = await import('./site/dev-server.ts');
  const { url, close } = await startDevServer(location, flags);
  const stop = stopSignal();
  say(`Playbench is at ${url}`);
  tell('Save a file, and the match goes on under the new rules. Ctrl-C stops.');
  if (flags.open && process.stdout.isTTY) await openBrowser(url);
  await stop;
  close();
  process.exit();
}

/** The address is printed, so a machine without a browser loses nothing. */
async function openBrowser(url: string): Promise<void> {
  const { default: open } = await import('open');
  const browser = await open(url).catch(() => undefined);
  browser?.on('error', () => undefined);
}
