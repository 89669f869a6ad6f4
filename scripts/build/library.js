// Turns the compiler's output into the library that ships: the same modules at the same paths, but
// a package that is not among `dependencies` is imported from a bundle in `vendor/`.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { posix } from 'node:path';
import { importsOf, isPackage, packageOf, reachedFrom, typeImportsOf } from './imports.js';
import { filesIn } from './stamps.js';
import { bundleVendors, fileOf } from './vendor.js';

const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
const INSTALLED = Object.keys(manifest.dependencies);
const NODE_ONLY = ['./server', './vite'];

const isBundled = (specifier) => isPackage(specifier) && !INSTALLED.includes(packageOf(specifier));

export async function linkLibrary(from, to) {
  const compiled = readCompiled(from);
  const modules = [...compiled].filter(([path]) => path.endsWith('.js'));
  const imports = new Map(modules.map(([path, text]) => [path, importsOf(path, text)]));
  const inBrowsers = reachedFrom(entryPoints(compiled, NODE_ONLY), (path) =>
    (imports.get(path) ?? []).map(({ specifier }) => specifier),
  );
  const uses = [...imports].flatMap(([path, all]) =>
    all
      .filter(({ specifier }) => isBundled(specifier))
      .map(({ specifier, names }) => ({ specifier, names, isPortable: inBrowsers.has(path) })),
  );
  await bundleVendors(uses, INSTALLED, `${to}/vendor`);

  const types = publicTypes(compiled);
  const shipped = [...compiled]
    .filter(([path]) => !path.endsWith('.d.ts') || types.has(path))
    .map(([path, text]) => [`${to}/${path}`, relink(path, text, imports.get(path) ?? [])]);
  mirror(new Map(shipped), to);
}

/** By path. The compiler leaves behind what it made of a source that has gone. */
function readCompiled(folder) {
  const hasSource = (path) =>
    ['.ts', '.tsx'].some((end) => existsSync(`src/${path.replace(/\.(js|d\.ts)$/, end)}`));
  const paths = filesIn(folder).map((path) => posix.relative(folder, path));
  return new Map(
    paths.filter(hasSource).map((path) => [path, readFileSync(`${folder}/${path}`, 'utf8')]),
  );
}

function entryPoints(compiled, except = []) {
  const patterns = Object.entries(manifest.exports)
    .filter(([name]) => !except.includes(name))
    .map(([, target]) => new RegExp(`^${target.replace('*', '[^/]+')}$`));
  return [...compiled.keys()].filter((path) =>
    patterns.some((one) => one.test(`./dist/lib/${path}`)),
  );
}

/** The declarations that a user's compiler can reach. They may name only packages that users have. */
function publicTypes(compiled) {
  const declared = (path) => path.replace(/(\.d)?\.(js|tsx?)$/, '.d.ts');
  return reachedFrom(entryPoints(compiled).map(declared), (path) => {
    const specifiers = typeImportsOf(compiled.get(path) ?? '');
    const lacking = specifiers.find(isBundled);
    if (lacking)
      throw new Error(`${path} names ${lacking}, which users lack. Mark what needs it @internal.`);
    return specifiers.map(declared);
  });
}

function relink(path, text, imports) {
  let linked = '';
  let done = 0;
  for (const { specifier, start, end } of imports) {
    // `export { a, b } from` is listed once for each name.
    if (!isBundled(specifier) || start < done) continue;
    const bundle = posix.relative(posix.dirname(path), `vendor/${fileOf(specifier)}.js`);
    linked += `${text.slice(done, start)}'${bundle}'`;
    done = end;
  }
  return linked + text.slice(done);
}

/** Touches only what differs, since a command may be running from the folder. */
function mirror(files, folder) {
  for (const path of filesIn(folder))
    if (!files.has(path) && !path.startsWith(`${folder}/vendor/`)) rmSync(path);
  for (const [path, text] of files) {
    if (existsSync(path) && readFileSync(path, 'utf8') === text) continue;
    mkdirSync(posix.dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
}
