import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError, quote, unknownName } from '../engine/errors.ts';
import { parseRun, type Run } from '../lab/run.ts';
import { readText, writeText } from './files.ts';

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

/** Saves under the name, or else as the game's id and the next free number. Returns the path. */
export async function saveRun(data: string, run: Run, name?: string): Promise<string> {
  const stem = run.result.game.replace(/[^\w-]/g, '-');
  let path = pathOf(data, name ?? `${stem}-1`);
  for (let number = 2; existsSync(path); number++) path = pathOf(data, `${name ?? stem}-${number}`);
  await writeText(path, JSON.stringify(run));
  return path;
}

/** Reads a run by its name or its path. */
export async function readRun(data: string, name: string): Promise<Run> {
  const path = [pathOf(data, name), name].find((candidate) => existsSync(candidate));
  if (path === undefined) throw unknownName('run', name, await runNames(data));
  return parseRun(readText(path), path);
}
