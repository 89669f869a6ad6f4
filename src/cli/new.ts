import { cpSync, existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Option, type Command } from 'commander';
import { z } from 'zod';
import { InputError } from '../engine/errors.ts';
import { isSheet } from '../engine/sheets/kinds.ts';
import { fileError } from './files.ts';
import { print } from './print.ts';
import { writeText } from './write-file.ts';

const PACKAGE_ROOT = fileURLToPath(new URL('../../..', import.meta.url));
const TEMPLATES = join(PACKAGE_ROOT, 'templates');
const KINDS = ['board', 'cards', 'puzzle', 'deckbuilder', 'tricks', 'dice', 'hexes'] as const;

/** A new project takes these at the versions that Playbench itself is tested with. */
const NEEDED = ['react', 'zod'];
const NEEDED_TO_DEVELOP = ['@types/react', 'typescript', 'vitest'];

/** They let a project's `tsc` and `vitest` import a sheet. */
const FOR_SHEETS = ['sheets.d.ts', 'vitest.config.js'];

const versions = z.record(z.string(), z.string());
const manifestSchema = z.object({
  version: z.string(),
  dependencies: versions,
  devDependencies: versions,
});

type Manifest = z.infer<typeof manifestSchema>;

export function addNew(program: Command): void {
  program
    .command('new')
    .description('start a game of your own')
    .argument('<dir>', "a new or empty folder, whose name becomes the game's")
    .addOption(
      new Option(
        '--template <kind>',
        'the first three are plain rules, and the others use the tabletop kit',
      )
        .choices(KINDS)
        .default('board'),
    )
    .option('--json', 'print JSON')
    .action(async (dir: string, { template, json }: { template: string; json?: boolean }) => {
      const id = await createProject(dir, template).catch((error: unknown) => {
        throw error instanceof InputError ? error : fileError(dir, error);
      });
      const folder = /^[\w./-]+$/.test(dir) ? dir : JSON.stringify(dir);
      const entering = resolve(dir) === resolve() ? [] : [`cd ${folder}`];
      const steps = [...entering, 'npm install', 'npm run dev'];
      print(json, { dir, id, template }, () =>
        ['Your game is ready. Next:', '', ...steps.map((step) => `  ${step}`)].join('\n'),
      );
    });
}

async function createProject(dir: string, template: string): Promise<string> {
  refuseUsedFolder(dir);
  const words = basename(resolve(dir)).match(/[\p{L}\p{N}]+/gu) ?? ['my', 'game'];
  const title = words.map((word) => word[0].toUpperCase() + word.slice(1)).join(' ');
  const id = idOf(words);
  const own = manifestSchema.parse(
    JSON.parse(readFileSync(join(PACKAGE_ROOT, 'package.json'), 'utf8')),
  );
  const archive = `vendor/playbench-${own.version}.tgz`;
  for (const name of readdirSync(join(TEMPLATES, template))) {
    const path = join(TEMPLATES, template, name);
    if (isSheet(name)) {
      cpSync(path, join(dir, name));
      continue;
    }
    const text = readFileSync(path, 'utf8');
    await writeText(join(dir, name), text.replaceAll('my-game', id).replaceAll('My Game', title));
  }
  for (const name of FOR_SHEETS) cpSync(join(TEMPLATES, name), join(dir, name));
  cpSync(join(TEMPLATES, 'project.json'), join(dir, 'tsconfig.json'));
  await writeText(join(dir, '.gitignore'), 'node_modules\ndist\nplaybench-data\n');
  const manifest = projectManifest(id, own, archive);
  await writeText(join(dir, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`);
  const { packPlaybench } = await import('./pack-playbench.ts');
  await packPlaybench(PACKAGE_ROOT, join(dir, archive));
  return id;
}

function refuseUsedFolder(dir: string): void {
  if (!existsSync(dir)) return;
  if (!statSync(dir).isDirectory()) throw new InputError(`${dir}: it is a file, not a folder.`);
  const present = readdirSync(dir).find((name) => !['.git', '.DS_Store'].includes(name));
  if (present) throw new InputError(`${dir}: it is not empty (it has ${present}).`);
}

function idOf(words: readonly string[]): string {
  const plain = words.join('-').normalize('NFKD').toLowerCase();
  const id = plain
    .replace(/[^a-z0-9-]/g, '')
    .slice(0, 64)
    .replace(/^-+|-+$/g, '');
  // A package can't depend on another of its own name.
  return ['', 'playbench', ...NEEDED, ...NEEDED_TO_DEVELOP].includes(id) ? 'my-game' : id;
}

function projectManifest(name: string, own: Manifest, archive: string) {
  const known = { ...own.devDependencies, ...own.dependencies };
  const pinned = (names: string[]) => Object.fromEntries(names.map((one) => [one, known[one]]));
  return {
    name,
    private: true,
    type: 'module',
    scripts: {
      dev: 'playbench dev rules.ts',
      test: 'tsc && vitest run --passWithNoTests',
      check: 'playbench check rules.ts',
      simulate: 'playbench simulate rules.ts',
      start: 'playbench serve rules.ts',
      build: 'playbench build rules.ts',
    },
    dependencies: { playbench: `file:${archive}`, ...pinned(NEEDED) },
    devDependencies: pinned(NEEDED_TO_DEVELOP),
  };
}
