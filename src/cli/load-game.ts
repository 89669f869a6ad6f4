import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gameIds, loadBuiltIn } from '../catalogue/games.ts';
import { InputError, messageOf } from '../engine/errors.ts';
import { defineGame, isGameDefinition, type Game } from '../engine/game.ts';
import { isRecord } from '../engine/json.ts';

/** A built-in id as it is, or an author's module as a URL: what a worker needs to load a game. */
export function locateGame(name: string): string {
  if (gameIds.includes(name) || name.startsWith('file:')) return name;
  if (!/[./\\]/.test(name)) return name;
  if (!existsSync(name)) throw new InputError(`${name}: there is no such file.`);
  return pathToFileURL(resolve(name)).href;
}

export async function loadGame(name: string): Promise<Game> {
  const location = locateGame(name);
  if (!location.startsWith('file:')) return loadBuiltIn(location);
  let exported = await importModule(location, name);
  // A CommonJS module's default export arrives wrapped once more.
  while (isRecord(exported) && 'default' in exported) exported = exported.default;
  if (!isGameDefinition(exported)) {
    throw new InputError(`${name}: its default export must be a game, with an id and rules.`);
  }
  return defineGame(exported);
}

async function importModule(url: string, name: string): Promise<unknown> {
  try {
    if (!/\.[cm]?tsx?$/.test(url)) return await import(url);
    const { tsImport } = await import('tsx/esm/api');
    return await tsImport(url, import.meta.url);
  } catch (error) {
    throw new InputError(`${name}: it can't be loaded: ${messageOf(error).replace(/\s+/g, ' ')}`);
  }
}
