import { existsSync } from 'node:fs';
import { relative } from 'node:path';
import { InputError, messageOf } from '../../engine/errors.ts';
import { LENT_MODULES } from '../../engine/online/lineup.ts';
import { isRecord } from '../../engine/json.ts';
import { readLook, type CheckedLook } from '../../faces/read-look.ts';
import { pathsBeside } from '../load-game.ts';

/**
 * The look beside some rules, and its code for a browser. Node runs that same code, so JSX and
 * imported pictures need no set-up, and every edit is seen.
 */
export async function loadLook(
  rules: string,
  sources: Set<string>,
): Promise<{ look: CheckedLook; code?: string }> {
  const paths = pathsBeside(rules, 'look', ['tsx', 'ts', 'jsx', 'js']);
  for (const path of paths) sources.add(path);
  const path = paths.find(existsSync);
  if (!path) return { look: readLook({}) };
  const [{ bundleLook }, react, jsx] = await Promise.all([
    import('../site/bundle.ts'),
    import('react'),
    import('react/jsx-runtime'),
  ]);
  const code = await bundleLook(path, sources);
  const source = relative('', path);
  Reflect.set(globalThis, LENT_MODULES, { react, 'react/jsx-runtime': jsx });
  const url = `data:text/javascript;base64,${Buffer.from(code).toString('base64')}`;
  const module: unknown = await import(url).catch((error: unknown) => {
    throw new InputError(`${source}: it can't be loaded: ${messageOf(error)}`);
  });
  return { look: readLook(isRecord(module) ? module.default : undefined, source), code };
}
