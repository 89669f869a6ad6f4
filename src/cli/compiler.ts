// The compiler and the resolver that build for the browser. They are Vite's own copy of Rolldown:
// a second dependency on it would install its 25 MB twice whenever the two versions part.
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { basename } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type * as Experimental from 'rolldown/experimental';
import type * as Utils from 'rolldown/utils';

interface Parts {
  'rolldown/experimental': typeof Experimental;
  'rolldown/utils': typeof Utils;
}

const fromVite: <Name extends keyof Parts>(name: Name) => Parts[Name] = createRequire(
  createRequire(import.meta.url).resolve('vite'),
);

export const newResolver = (options: Experimental.ResolveOptions) =>
  new (fromVite('rolldown/experimental').ResolverFactory)(options);

export const isModule = (path: string, text: string) =>
  fromVite('rolldown/utils').parseSync(path, text, { sourceType: 'unambiguous' }).module
    .hasModuleSyntax;

export async function compile(path: string): Promise<string> {
  const text = await readFile(path, 'utf8');
  const { transformSync } = fromVite('rolldown/utils');
  const { code, map, errors } = transformSync(path, text, { sourcemap: true });
  if (errors.length > 0) throw new SyntaxError(faultText(errors[0], path));
  const inline = Buffer.from(JSON.stringify(map)).toString('base64');
  return `${code}\n//# sourceMappingURL=data:application/json;base64,${inline}`;
}

/** The compiler's first line, and where. The rest is a picture of the code. */
function faultText(
  { message, loc }: Error & { loc?: { line: number; column: number } },
  path: string,
): string {
  const [first] = stripVTControlCharacters(message).split('\n');
  return `${first.replace(/^\[\w+\] (Error: )?/, '')} (${basename(path)}${loc ? `:${loc.line}:${loc.column}` : ''})`;
}
