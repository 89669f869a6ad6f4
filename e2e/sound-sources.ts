// Finds the sounds in the source. Each is a constant of its file, or lies within one.
import { resolve } from 'node:path';
import ts from 'typescript';
import { build } from 'vite';
import { sourcesIn } from '../tests/source-texts.ts';

const has = (node: ts.Node, test: (node: ts.Node) => boolean): boolean =>
  test(node) || (ts.forEachChild(node, (child) => has(child, test)) ?? false);

const isVoice = (node: ts.Node) =>
  ts.isObjectLiteralExpression(node) &&
  ['wave', 'pitch'].every((key) => node.properties.some(({ name }) => name?.getText() === key));

/** What a file declares at its top. */
function declaredIn(file: ts.SourceFile) {
  return file.statements
    .flatMap((one): readonly (ts.VariableDeclaration | ts.FunctionDeclaration)[] => {
      if (ts.isVariableStatement(one)) return one.declarationList.declarations;
      return ts.isFunctionDeclaration(one) ? [one] : [];
    })
    .filter(({ name }) => name && ts.isIdentifier(name))
    .map((node) => ({
      node,
      name: node.name.getText(),
      isFunction: ts.isFunctionDeclaration(node) || ts.isFunctionLike(node.initializer),
      isExported: (ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Export) !== 0,
    }));
}

export const soundFiles = sourcesIn('src').filter((file) => has(file, isVoice));

/** The exported functions that make voices as they run. What they make can't be found. */
export function makersIn(file: ts.SourceFile): string[] {
  const functions = declaredIn(file).filter(({ isFunction }) => isFunction);
  const makers = new Set<string>();
  const makes = (node: ts.Node) =>
    isVoice(node) || (ts.isIdentifier(node) && makers.has(node.text));
  for (let known = -1; known < makers.size;) {
    known = makers.size;
    for (const { node, name } of functions) if (has(node, makes)) makers.add(name);
  }
  return functions
    .filter(({ name, isExported }) => isExported && makers.has(name))
    .map(({ name }) => `${file.fileName}: ${name}`);
}

/** A script that sets `sounds` to `sound-meter.ts`, and `constants` to those of each sound file. */
export async function bundleSounds(): Promise<string> {
  const entry = resolve('e2e/sound-meter.ts');
  const expose = (file: ts.SourceFile) => {
    const names = declaredIn(file).map(({ name }) => name);
    return `(globalThis.constants ??= {})[${JSON.stringify(file.fileName)}] = { ${names} };`;
  };
  const endings = new Map([
    ...soundFiles.map((file) => [resolve(file.fileName), expose(file)] as const),
    [entry, soundFiles.map(({ fileName }) => `import '../${fileName}';`).join('\n')],
  ]);
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    define: { 'process.env.NODE_ENV': '"production"' },
    plugins: [
      {
        name: 'expose-constants',
        enforce: 'pre',
        transform: (code, id) =>
          endings.has(id) ? { code: `${code}\n${endings.get(id)}`, moduleSideEffects: true } : null,
      },
    ],
    build: { write: false, minify: false, lib: { entry, formats: ['iife'], name: 'sounds' } },
  });
  return output[0].code;
}
