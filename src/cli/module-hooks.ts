// Node's module hooks for authors' rules. They stand in front of tsx's.
import type { LoadHook, ResolveHook } from 'node:module';
import { fileURLToPath } from 'node:url';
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

/** tsx defines a name on every closure as it is made, which makes search three times as slow. */
const NAMING = /__defProp\(target,"name",\{value,configurable:true\}\)/;

export const load: LoadHook = async (url, context, next) => {
  if (url.startsWith('file:') && SHEET_IMPORT.test(url)) {
    const { sheetModule } = await import('./sheet-module.ts');
    const source = await sheetModule(fileURLToPath(url), new URL(url).search);
    return { format: 'module', source, shortCircuit: true };
  }
  const loaded = await next(url, context);
  if (!TYPESCRIPT.test(url) || typeof loaded.source !== 'string') return loaded;
  // The padding keeps the source map true.
  const source = loaded.source.replace(NAMING, (call) => 'target'.padEnd(call.length));
  return { ...loaded, source };
};
