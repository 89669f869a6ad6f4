// What `serve` and `dev` share.
import { InvalidArgumentError, type Command } from 'commander';
import { repeated, wholeNumber, type GameFlags } from './flags.ts';

export interface ListeningFlags extends GameFlags {
  port: number;
  host: string;
  data: string;
  learning: boolean;
}

export const NO_LEARNING = "don't learn your own game: its bots then use plain search";

export function withListeningFlags(command: Command, usualPort: number): Command {
  return command
    .option('--port <n>', 'the port; 0 takes a free one', wholeNumber(0, 65535), usualPort)
    .option('--host <address>', 'the address to listen on', notEmpty, '127.0.0.1')
    .option('--set <key=value>', 'change an option of new matches; repeatable', repeated)
    .option('--level <id|file>', 'start from a level; a file reloads when it is saved')
    .option('--seed <text>', 'the seed of the first match')
    .option('--no-learning', NO_LEARNING);
}

/** To Node, an empty host means every address. */
export function notEmpty(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('It is empty.');
  return text;
}

export function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    process.on('SIGINT', () => resolve());
    process.on('SIGTERM', () => resolve());
  });
}
