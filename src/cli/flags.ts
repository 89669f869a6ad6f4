import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { InvalidArgumentError, type Command } from 'commander';
import { parseChanges, type Changes } from '../engine/changes.ts';
import type { Game } from '../engine/game.ts';
import { Match } from '../engine/match.ts';
import { resolveOptions } from '../engine/options.ts';
import { sheetFiles, type Source } from '../engine/sheets/sheet-file.ts';
import { readBytes, readNamed, splitTab } from './files.ts';

export interface GameFlags {
  set?: string[];
  seed?: string;
  level?: string;
  moves?: string;
  json?: boolean;
}

/** Adds a command that takes a game, with the flags that all of them share. */
export function gameCommand(program: Command, name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .argument('<game>', 'a built-in id, or the path of a rules module or its folder')
    .option('--set <key=value>', 'change an option; repeatable, lists take commas', repeated)
    .option('--seed <text>', 'make the run repeatable')
    .option('--level <id|file>', 'start from a level')
    .option('--moves <"m1 m2">', 'start after these moves; 1:m2 names the seat')
    .option('--json', 'print JSON');
}

export function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text) ? Number(text) : NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };
}

/**
 * What `--level` and `--set` ask for. Only here does a path become content, and `onOpen` hears of
 * each file that is looked for. `sheets` has the text of those that `sheetOf` read.
 */
export async function changesFrom(
  game: Game,
  { set = [], level }: GameFlags,
  onOpen?: (path: string) => void,
): Promise<{ changes: Changes; level: string | undefined; sheets: Record<string, Source> }> {
  const files = new Map(Object.entries(game.files ?? {}));
  const isId = game.levels?.some(({ id }) => id === level);
  const isPath =
    level && !isId && files.has('level') && (/[./\\]/.test(level) || existsSync(level));
  const open = (path: string) => {
    onOpen?.(path);
    return existsSync(path) ? readBytes(path) : undefined;
  };
  const texts = { ...(isPath && { level }), ...parseChanges(set) };
  const changes: [string, unknown][] = [];
  const sheets: Record<string, Source> = {};
  for (const [key, text] of Object.entries(texts)) {
    const file = /^[[{]/.test(text) ? undefined : files.get(key);
    if (file) onOpen?.(splitTab(text).path);
    const read = (content: string, source: string) => {
      if (sheetFiles(game.options).has(key))
        sheets[key] = { name: basename(source), text: content };
      return file?.read(content, source, open);
    };
    changes.push([key, file ? await readNamed(text, read) : text]);
  }
  return { changes: Object.fromEntries(changes), level: isPath ? undefined : level, sheets };
}

export async function optionsFrom(game: Game, flags: GameFlags): Promise<unknown> {
  const { changes, level } = await changesFrom(game, flags);
  return resolveOptions(game, changes, level);
}

/** The match that the shared flags describe. */
export async function matchFrom(game: Game, flags: GameFlags): Promise<Match> {
  const match = new Match(game, { options: await optionsFrom(game, flags), seed: flags.seed });
  match.playTurns(flags.moves?.match(/\S+/g) ?? [], '--moves');
  return match;
}
