import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError, quote, unknownName } from '../engine/errors.ts';
import { LOG_CHARACTERS } from '../engine/parse.ts';
import { parseRun, type Run } from '../lab/run.ts';
import { readText } from './files.ts';
import { writeText } from './write-file.ts';

export const DEFAULT_DATA = 'playbench-data';

const pathOf = (data: string, name: string) => join(data, 'runs', `${name}.json`);

export async function runNames(data: string): Promise<string[]> {
  const folder = join(data, 'runs');
  const files = existsSync(folder) ? await readdir(folder) : [];
  const names = files.filter((file) => file.endsWith('.json')).map((file) => file.slice(0, -5));
  return names.sort(new Intl.Collator('en', { numeric: true }).compare);
}

/** Refuses a name before the run starts, so that neither it nor an earlier one is lost. */
export function checkRunName(data: string, name: string): void {
  if (!/^\w[\w.-]{0,99}$/.test(name))
    throw new InputError(`${quote(name)} can't name a run: use letters, digits, dots and dashes.`);
  if (existsSync(pathOf(data, name)))
    throw new InputError(`There is a run named ${name} already, in ${pathOf(data, name)}.`);
}

/**
 * Saves under the name, or else as the game's id and the next free number. `replaces` names the
 * run of an earlier attempt at the same games.
 */
export async function saveRun(data: string, run: Run, wanted?: string, replaces?: string) {
  const stem = wanted ?? run.result.game.replace(/[^\w-]/g, '-');
  const isFree = (name: string) => name === replaces || !existsSync(pathOf(data, name));
  let name = replaces ?? wanted ?? `${stem}-1`;
  for (let number = 2; !isFree(name); number++) name = `${stem}-${number}`;
  const path = pathOf(data, name);
  await writeText(path, JSON.stringify(run), { readBack: parseRun });
  return { name, path };
}

/** Reads a run by its name or its path. */
export async function readRun(data: string, name: string): Promise<Run> {
  const path = [pathOf(data, name), name].find((candidate) => existsSync(candidate));
  if (path === undefined) throw unknownName('run', name, await runNames(data));
  return parseRun(readText(path, LOG_CHARACTERS), path);
}
