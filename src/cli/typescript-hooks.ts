// Node's module hooks that find and read an author's imports as TypeScript does.
import { readFile } from 'node:fs/promises';
import type { LoadHook, ResolveHook } from 'node:module';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { messageOf } from '../engine/errors.ts';
import { isRecord } from '../engine/json.ts';
import { compile, isModule, newResolver } from './compiler.ts';

const LIBRARY = new URL('..', import.meta.url).href;

const resolver = newResolver({
  tsconfig: 'auto',
  conditionNames: ['node', 'import'],
  builtinModules: true,
  extensions: ['.ts', '.tsx', '.js', '.jsx', '.json'],
  extensionAlias: {
    '.js': ['.ts', '.tsx', '.js', '.jsx'],
    '.jsx': ['.tsx', '.jsx'],
    '.mjs': ['.mts', '.mjs'],
    '.cjs': ['.cts', '.cjs'],
  },
});

/** Playbench and installed JavaScript are left to Node. */
const isSource = (url: string) =>
  url.startsWith('file:') &&
  !url.startsWith(LIBRARY) &&
  (!url.includes('/node_modules/') || /\.[cm]?tsx?$/.test(url));

export const resolve: ResolveHook = (specifier, context, next) => {
  const { parentURL = '' } = context;
  if (!isSource(parentURL)) return next(specifier, context);
  const [name] = specifier.split('?');
  const { path } = resolver.resolveFileSync(fileURLToPath(parentURL), name);
  // Where there is no such file, Node says so in its own words.
  return next(path ? pathToFileURL(path).href + specifier.slice(name.length) : specifier, context);
};

export const load: LoadHook = async (url, context, next) => {
  const isJson = url.startsWith('file:') && !url.startsWith(LIBRARY) && /\.json(\?|$)/.test(url);
  if (!isJson && !(isSource(url) && /\.(jsx?|cts)(\?|$)/.test(url))) return next(url, context);
  const path = fileURLToPath(url);
  const text = await readFile(path, 'utf8');
  if (isJson) return { format: 'module', source: jsonModule(text, path), shortCircuit: true };
  // A file's own syntax counts, whatever its package.json says.
  const format = isModule(path, text) ? 'module' : 'commonjs';
  if (format === 'commonjs' && path.endsWith('.js')) return next(url, context);
  return { format, source: await compile(path), shortCircuit: true };
};

/** As bundlers have it: no import attribute is needed, and an object's keys are exports too. */
function jsonModule(text: string, path: string): string {
  const json = text.replace(/^\uFEFF/, '');
  const data = parse(json, path);
  const keys = isRecord(data) ? Object.keys(data).filter((key) => key !== 'default') : [];
  const named = keys
    .map((key) => JSON.stringify(key))
    .map((key, at) => `const _${at} = data[${key}]; export { _${at} as ${key} };`);
  return [`const data = JSON.parse(${JSON.stringify(json)}); export default data;`, ...named].join(
    '\n',
  );
}

function parse(json: string, path: string): unknown {
  try {
    return JSON.parse(json);
  } catch (error) {
    throw new SyntaxError(`${path}: ${messageOf(error)}`, { cause: error });
  }
}
