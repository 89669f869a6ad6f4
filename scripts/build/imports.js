import { isBuiltin } from 'node:module';
import { posix } from 'node:path';
import { parseSync } from 'rolldown/utils';

/** Among the names that a module takes from another, this stands for all of them. */
export const ALL = '*';

/** What a module imports, in order: each `specifier`, where it stands with its quotes, and the `names` taken. */
export function importsOf(path, text) {
  const { staticImports, staticExports, dynamicImports } = parseSync(path, text).module;
  const nameOf = ({ importName: { kind, name } }) => name ?? (kind === 'Default' ? 'default' : ALL);
  const passedOn = staticExports.flatMap(({ entries }) => entries);
  const found = [
    ...staticImports.map((one) => ({ ...one.moduleRequest, names: one.entries.map(nameOf) })),
    ...passedOn.map((entry) => ({ ...entry.moduleRequest, names: [nameOf(entry)] })),
    ...dynamicImports.map(({ moduleRequest }) => ({ ...moduleRequest, names: [ALL] })),
  ];
  return found
    .filter(
      ({ start, end }) => start !== undefined && /^(['"])[^'"]*\1$/.test(text.slice(start, end)),
    )
    .map(({ start, end, names }) => ({
      start,
      end,
      names,
      specifier: text.slice(start + 1, end - 1),
    }))
    .sort((a, b) => a.start - b.start);
}

/** What a declaration file imports. A parser's record of a module lacks types such as `import('x').T`. */
export const typeImportsOf = (text) =>
  [...text.matchAll(/^(?:import|export).* from ['"](.+?)['"]|\bimport\(['"](.+?)['"]/gm)].map(
    ([, named, inline]) => named ?? inline,
  );

export const isPackage = (specifier) => !specifier.startsWith('.') && !isBuiltin(specifier);

export const packageOf = (specifier) => /^(@[^/]+\/)?[^/]+/.exec(specifier)[0];

/** The `entries`, and all the files that they lead to by relative imports. */
export function reachedFrom(entries, specifiersOf) {
  const reached = new Set(entries);
  for (const path of reached) {
    for (const specifier of specifiersOf(path))
      if (specifier.startsWith('.')) reached.add(posix.join(posix.dirname(path), specifier));
  }
  return reached;
}
