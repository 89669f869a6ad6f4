import { existsSync } from 'node:fs';
import { relative } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { InputError, messageOf } from '../engine/errors.ts';
import { placeOf } from '../engine/fault.ts';
import { isRecord } from '../engine/json.ts';
import type { Extension } from '../server/extension.ts';
import { importModule, isBuiltIn, pathsBeside } from './load-game.ts';

const isExtension = (value: unknown): value is Extension => typeof value === 'function';

/** What an author's game adds to the server, from `extension.ts` beside its rules. */
export async function loadOwnExtension(location: string): Promise<Extension | undefined> {
  if (isBuiltIn(location)) return undefined;
  const path = pathsBeside(fileURLToPath(location), 'extension', ['ts', 'js']).find(existsSync);
  if (path === undefined) return undefined;
  const name = relative('', path);
  let exported = await importModule(pathToFileURL(path).href, name);
  while (isRecord(exported) && 'default' in exported) exported = exported.default;
  const extension = exported;
  if (!isExtension(extension)) {
    throw new InputError(`${name}: its default export must be a function of the server's host.`);
  }
  return async (host) => {
    try {
      const extended = await extension(host);
      if (isRecord(extended) && isRecord(extended.routes)) return extended;
      throw new Error('it must return an object with routes');
    } catch (error) {
      throw new InputError(`${name}: it could not start: ${messageOf(error)}${placeOf(error)}`);
    }
  };
}
