// Bundles what the library uses of other packages, so that users need not install them.
import { rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { build } from 'rolldown';
import { ALL, isPackage, packageOf } from './imports.js';
import { noticesOf } from './notices.js';
import { digestOf, filesIn, unlessDone } from './stamps.js';

/** Packages try to load these, and do without them. */
const OPTIONAL = [
  ...['@pm2/io', 'bufferutil', 'canvas', 'msgpackr-extract'],
  ...['pg-native', 'supports-color', 'utf-8-validate'],
];

const TARGETS = {
  node: { platform: 'node', resolve: { mainFields: ['module', 'main'] } },
  // Authors' games take these into browsers, and run them in Node as well.
  portable: { platform: 'neutral', resolve: { mainFields: ['browser', 'module', 'main'] } },
};

export const fileOf = (specifier) => specifier.replace(/^@|\.js$/g, '').replaceAll('/', '-');

/** Each of the `uses` has a `specifier`, the `names` that it takes, and whether it `isPortable`. */
export async function bundleVendors(uses, installed, folder) {
  const specifiers = [...new Set(uses.map(({ specifier }) => specifier))].sort();
  const wanted = specifiers.map((specifier) => {
    const own = uses.filter((use) => use.specifier === specifier);
    const names = [...new Set(own.flatMap((use) => use.names))].sort();
    return { specifier, names, target: own.some((use) => use.isPortable) ? 'portable' : 'node' };
  });
  const tools = digestOf(['package-lock.json', ...filesIn('scripts/build')]);
  await unlessDone('vendor', JSON.stringify({ tools, installed, wanted }), [folder], async () => {
    rmSync(folder, { recursive: true, force: true });
    const sources = [];
    for (const target of Object.keys(TARGETS)) {
      const entries = wanted.filter((one) => one.target === target);
      sources.push(...(await bundle(target, entries, [...installed, ...OPTIONAL], folder)));
    }
    writeFileSync(`${folder}/NOTICES.md`, noticesOf(sources));
  });
}

/** One build for all the entries, so that a package which several need has one copy. Returns the files that went in. */
async function bundle(target, entries, external, folder) {
  const pathOf = (specifier) => resolve(`${fileOf(specifier)}.entry.mjs`);
  const texts = new Map();
  for (const entry of entries) texts.set(pathOf(entry.specifier), await entryText(entry));
  const { output } = await build({
    ...TARGETS[target],
    input: Object.fromEntries(
      entries.map(({ specifier }) => [fileOf(specifier), pathOf(specifier)]),
    ),
    external: (id) => /^[@\w]/.test(id) && isPackage(id) && external.includes(packageOf(id)),
    // Some packages read data files that lie beside them.
    experimental: { resolveNewUrlToAsset: true },
    plugins: [
      {
        name: 'entries',
        resolveId: { filter: { id: /\.entry\.mjs$/ }, handler: (id) => id },
        load: { filter: { id: /\.entry\.mjs$/ }, handler: (id) => texts.get(id) },
      },
    ],
    onLog(level, log, report) {
      report(log.code === 'UNRESOLVED_IMPORT' ? 'error' : level, log);
    },
    output: {
      dir: folder,
      chunkFileNames: `${target}/[name]-[hash].js`,
      assetFileNames: `${target}/[name]-[hash][extname]`,
      comments: false,
      // Lines stay, since Node prints the whole line on which an uncaught error was thrown.
      minify: { compress: true, mangle: true, codegen: { removeWhitespace: false } },
      keepNames: target === 'node',
    },
  });
  return output.flatMap((file) => file.moduleIds ?? []);
}

async function entryText({ specifier, names }) {
  // Only Node can say which names it finds in a CommonJS package.
  const taken = names.includes(ALL) ? Object.keys(await import(specifier)) : names;
  const exported = taken.filter((name) => !['module.exports', '__esModule'].includes(name));
  return `export { ${exported.join(', ')} } from '${specifier}';`;
}
