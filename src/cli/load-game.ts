import { existsSync, readFileSync, statSync } from 'node:fs';
import { createRequire, register } from 'node:module';
import { join, parse, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gameIds, loadBuiltIn } from '../catalogue/games.ts';
import { InputError, messageOf, quote } from '../engine/errors.ts';
import { placeOf } from '../engine/fault.ts';
import { gameOfModule, type Game } from '../engine/game.ts';
import { vetOptions } from './vet-options.ts';

/** Where a folder keeps its rules. */
const RULES_FILES = ['rules.ts', 'rules.js', 'src/rules.ts', 'src/rules.js'];

export const isBuiltIn = (location: string) => !location.startsWith('file:');

/** A built-in id as it is, or an author's module as a URL: what a worker needs to load a game. */
export function locateGame(name: string): string {
  if (gameIds.includes(name) || name.startsWith('file:')) return name;
  if (!existsSync(name)) {
    if (/[./\\]/.test(name)) throw new InputError(`${name}: there is no such file.`);
    return name;
  }
  const inside = RULES_FILES.map((file) => join(name, file));
  const path = statSync(name).isDirectory() ? inside.find(existsSync) : name;
  if (!path) throw new InputError(`${name}: this folder has none of ${RULES_FILES.join(', ')}.`);
  return pathToFileURL(resolve(path)).href;
}

export async function loadGame(name: string): Promise<Game> {
  const location = locateGame(name);
  if (isBuiltIn(location)) return loadBuiltIn(location);
  const shown = name === location ? decodeURIComponent(name.replace(/.*\//, '')) : name;
  const game = gameOfModule(await importModule(location, shown), shown);
  vetOptions(game, shown);
  return game;
}

/** The file that goes with some rules: `view.tsx` beside `rules.ts`, and `nim.view.tsx` beside `nim.ts`. */
export function pathsBeside(rules: string, part: string, extensions: readonly string[]): string[] {
  const { dir, name } = parse(rules);
  const stem = name === 'rules' ? part : `${name}.${part}`;
  return extensions.map((extension) => join(dir, `${stem}.${extension}`));
}

export async function importModule(url: string, name: string): Promise<unknown> {
  try {
    addHooks(url);
    return await import(url);
  } catch (error) {
    const cause = messageOf(error).replace(/\s+/g, ' ');
    const place = error instanceof InputError ? '' : placeOf(error);
    throw new InputError(`${name}: it can't be loaded: ${cause}${place}`);
  }
}

let hasTypeScriptHooks = false;

/** Hooks cost a thread, so a lone JavaScript file in a project with its own packages goes without. */
function addHooks(url: string): void {
  const addOwn = () => register('./module-hooks.js', import.meta.url);
  if (/\.[cm]?tsx?$/.test(url)) {
    if (hasTypeScriptHooks) return;
    hasTypeScriptHooks = true;
    process.setSourceMapsEnabled(true);
    register('./typescript-hooks.js', import.meta.url);
    addOwn();
  } else if (!hasPackages(url) || mayImportSheet(url)) {
    addOwn();
  }
}

/** Whether it names a sheet, or another of the author's files, which may import one. */
function mayImportSheet(url: string): boolean {
  return /["'`](\.{0,2}\/|#|file:)|\.(csv|tsv|xls)/i.test(readFileSync(new URL(url), 'utf8'));
}

function hasPackages(url: string): boolean {
  try {
    for (const name of ['playbench', 'zod']) createRequire(url).resolve(name);
    return true;
  } catch {
    return false;
  }
}

/** The game that a stored file names. Opening a file never runs code that the file points to. */
export function loadNamedGame(id: string, flag: string | undefined): Promise<Game> {
  if (flag !== undefined) return loadGame(flag);
  if (gameIds.includes(id)) return loadBuiltIn(id);
  throw new InputError(`${quote(id)} is not a built-in game. Give its rules with --game <path>.`);
}
