import { existsSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import { build, type BuildOptions, type Plugin, type Rolldown } from 'vite';
import { InputError, messageOf } from '../../engine/errors.ts';
import { LENT_MODULES } from '../../engine/online/lineup.ts';
import { pathsBeside } from '../load-game.ts';
import { LENT } from '../module-hooks.ts';
import { sheets } from '../vite.ts';

/** These hold state that the page and the view must share, so they are never bundled. */
const SHARED = ['react', 'react/jsx-runtime', 'react-dom', 'playbench/ui'];
const KIT_STYLES = 'playbench/ui/kit.css';
const VIRTUAL = '\0lent:';

/** An author's game, ready for a browser. Paths are relative to a folder of its own. */
export interface Bundle {
  readonly files: ReadonlyMap<string, string | Uint8Array>;
  readonly rules: string;
  readonly view: string | undefined;
  readonly styles: readonly string[];
}

export const viewPaths = (rules: string) => pathsBeside(rules, 'view', ['tsx', 'jsx', 'ts', 'js']);

/** `sources` gains each of the author's files that was read, even if the bundling fails. */
export async function bundleGame(
  rules: string,
  { readable, sources }: { readable: boolean; sources: Set<string> },
): Promise<Bundle> {
  const view = viewPaths(rules).find(existsSync);
  const input: Record<string, string> = view ? { rules, view } : { rules };
  const settings = { minify: !readable, sourcemap: readable };
  return describe(await bundle(rules, sources, settings, { input }));
}

/** A look as one module, with any pictures that it imports inside it. */
export async function bundleLook(look: string, sources: Set<string>): Promise<string> {
  const settings = { minify: false, assetsInlineLimit: () => true };
  const output = await bundle(look, sources, settings, {
    input: look,
    output: { codeSplitting: false },
  });
  return output.map((file) => (file.type === 'chunk' ? file.code : '')).join('');
}

async function bundle(
  path: string,
  sources: Set<string>,
  settings: BuildOptions,
  parts: BuildOptions['rolldownOptions'],
) {
  const result = await build({
    configFile: false,
    envDir: false,
    publicDir: false,
    root: dirname(path),
    base: './',
    logLevel: 'silent',
    oxc: { jsx: { runtime: 'automatic', development: false } },
    plugins: [lendPackages(), noteSources(sources), sheets()],
    build: {
      write: false,
      ...settings,
      modulePreload: false,
      cssCodeSplit: false,
      reportCompressedSize: false,
      assetsDir: '',
      rolldownOptions: {
        ...parts,
        preserveEntrySignatures: 'strict',
      },
    },
  }).catch((error: unknown) => {
    const report = stripVTControlCharacters(messageOf(error)).replace(/^Build failed.*\s+/, '');
    const cause = report.replace(/\n\s+at [^\n]*/g, '').trim();
    // The bundler's report has lines of the author's code, which are worth their space.
    const refusal = new InputError(`${relative('', path)} can't be built for the browser:`);
    refusal.message += ` ${cause}`;
    throw refusal;
  });
  return [result].flat().flatMap((one) => ('output' in one ? one.output : []));
}

function describe(output: readonly (Rolldown.OutputChunk | Rolldown.OutputAsset)[]): Bundle {
  const entry = (name: string) =>
    output.find((file) => file.type === 'chunk' && file.isEntry && file.name === name)?.fileName;
  const files = new Map(
    output.map((file) => [file.fileName, file.type === 'chunk' ? file.code : file.source]),
  );
  const styles = [...files.keys()].filter((name) => name.endsWith('.css'));
  return { files, rules: entry('rules') ?? '', view: entry('view'), styles };
}

function lendPackages(): Plugin {
  return {
    name: 'playbench:lend',
    enforce: 'pre',
    async resolveId(id, importer = '') {
      if (SHARED.includes(id) || id === KIT_STYLES) return `${VIRTUAL}${id}.cjs`;
      if (isBuiltin(id) && !importer.includes('node_modules')) {
        this.error(`${relative('', importer)} imports ${id}, which a browser lacks.`);
      }
      if (!LENT.test(id)) return null;
      // The page is this Playbench's, so the game gets the same one.
      const own = id.startsWith('playbench') ? null : await this.resolve(id, importer);
      return own ?? fileURLToPath(import.meta.resolve(id));
    },
    load(id) {
      if (!id.startsWith(VIRTUAL)) return null;
      const name = id.slice(VIRTUAL.length, -'.cjs'.length);
      return `module.exports = globalThis.${LENT_MODULES}[${JSON.stringify(name)}];`;
    },
  };
}

const OWN_LIBRARY = fileURLToPath(new URL('../..', import.meta.url));

function noteSources(sources: Set<string>): Plugin {
  return {
    name: 'playbench:sources',
    enforce: 'pre',
    load(id) {
      const path = id.replace(/\?.*/, '');
      const isAuthors = !path.includes('node_modules') && !path.startsWith(OWN_LIBRARY);
      if (isAuthors && !id.startsWith('\0')) sources.add(join(path));
      return null;
    },
  };
}
