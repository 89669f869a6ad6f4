import { createHash } from 'node:crypto';
import type { Guest } from '../../engine/online/lineup.ts';
import { readBox, type Contents } from '../box/read-box.ts';
import { tell } from '../print.ts';

/** A game's look, rules page, pictures and fonts, each under a name that changes with its content. */
export async function boxFiles(
  rules: string,
  contents: Contents,
  sources: Set<string>,
  folder: string,
) {
  const { code, manual, files: own, warnings, prints } = await readBox(rules, contents, sources);
  for (const warning of warnings) tell(`warning: ${warning}`);
  const files = new Map<string, string | Uint8Array>();
  function add(stem: string, extension: string, content: string | Uint8Array): string {
    const name = `${stem}-${createHash('sha256').update(content).digest('hex').slice(0, 8)}.${extension}`;
    files.set(name, content);
    return folder + name;
  }
  const found = [...own].flatMap(([name, file]) =>
    'bytes' in file ? [[name, add('file', file.extension, file.bytes)] as const] : [],
  );
  const listed: Pick<Guest, 'look' | 'manual' | 'files' | 'prints'> = {
    look: code === undefined ? undefined : add('look', 'js', code),
    manual: manual === undefined ? undefined : add('rules', 'md', manual),
    files: Object.fromEntries(found),
    prints,
  };
  return { files, listed };
}
