// Node's module hooks for authors' rules. They stand in front of tsx's, which find files as TypeScript does.
import { readFile } from 'node:fs/promises';
import type { LoadHook, ResolveHook } from 'node:module';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import { SHEET_IMPORT } from '../engine/sheets/kinds.ts';

/** What a rules file that stands alone, outside any project, may import without installing it. */
export const LENT = /^(playbench|zod)(\/|$)/;

const TYPESCRIPT = /\.m?tsx?(\?|$)/;

export const resolve: ResolveHook = async (specifier, context, next) => {
  try {
    const found = await next(specifier, context);
    // With no package.json to say so, TypeScript would be read as CommonJS, which has no hooks.
    return TYPESCRIPT.test(found.url) ? { ...found, format: 'module' } : found;
  } catch (error) {
    if (!LENT.test(specifier)) throw error;
    return next(specifier, { ...context, parentURL: import.meta.url });
  }
};

export const load: LoadHook = async (url, context, next) => {
  if (url.startsWith('file:') && SHEET_IMPORT.test(url)) {
    const { sheetModule } = await import('./sheet-module.ts');
    const source = await sheetModule(fileURLToPath(url), new URL(url).search);
    return { format: 'module', source, shortCircuit: true };
  }
  if (!url.startsWith('file:') || !TYPESCRIPT.test(url)) return next(url, context);
  return { format: 'module', source: await compile(fileURLToPath(url)), shortCircuit: true };
};

/** By the compiler that builds for the browser. tsx's output names every closure as it is made, which makes search three times as slow. */
async function compile(path: string): Promise<string> {
  const { transformSync } = await import('rolldown/utils');
  const { code, map, errors } = transformSync(path, await readFile(path, 'utf8'), {
    sourcemap: true,
  });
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
