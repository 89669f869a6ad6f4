// Node's module hooks for authors' rules. For TypeScript, they stand in front of those in typescript-hooks.ts.
import type { LoadHook, ResolveHook } from 'node:module';
import { fileURLToPath } from 'node:url';
import { SHEET_IMPORT } from '../engine/sheets/kinds.ts';
import { compile } from './compiler.ts';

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
