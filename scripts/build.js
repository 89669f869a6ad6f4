// Builds the named parts, or all of them. A part whose inputs are as they were is left alone.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { digestOf, filesIn, unlessDone } from './build/stamps.js';

process.chdir(join(import.meta.dirname, '..'));

const PARTS = {
  lib: {
    outputs: ['dist/lib'],
    async build() {
      run('typescript/bin/tsc', '-p', 'tsconfig.build.json', '--noCheck');
      const { linkLibrary } = await import('./build/library.js');
      await linkLibrary('dist/compiled', 'dist/lib');
    },
  },
  web: {
    outputs: ['dist/web', 'dist/shell', 'dist/dev-shell'],
    build() {
      process.env.PLAYBENCH_BUILD = inputs.slice(0, 8);
      for (const mode of ['production', 'shell', 'dev-shell'])
        run('vite/bin/vite.js', 'build', '--mode', mode, '--logLevel', 'warn');
      dropCopies('dist/dev-shell', 'dist/shell');
    },
  },
};

function run(script, ...args) {
  const line = [join('node_modules', script), ...args];
  // npm reads what `npm pack` prints, so the tools' words go to the error stream.
  const { status } = spawnSync(process.execPath, line, { stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

/** `dev` serves the one folder in front of the other. */
function dropCopies(front, behind) {
  for (const path of filesIn(front)) {
    const twin = path.replace(front, behind);
    if (existsSync(twin) && readFileSync(twin).equals(readFileSync(path))) rmSync(path);
  }
}

const inputs = digestOf([
  ...[...filesIn('src'), ...filesIn('scripts')].filter((path) => !/\.test\.tsx?$/.test(path)),
  ...['package.json', 'package-lock.json', 'vite.config.ts'],
  ...['tsconfig.json', 'tsconfig.build.json'],
]);
const named = process.argv.slice(2);
for (const name of named.length > 0 ? named : Object.keys(PARTS))
  await unlessDone(name, inputs, PARTS[name].outputs, PARTS[name].build);
