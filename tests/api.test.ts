// What programs may rely on, compared with the reports in api/. After a deliberate addition, run
// `npx vitest run tests/api -u`, and read the difference: a line that goes or changes breaks a promise.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { CompilerState, Extractor, ExtractorConfig } from '@microsoft/api-extractor';
import { afterAll, expect, test } from 'vitest';
import { presetNames } from '../src/ai/bots.ts';
import { gameIds } from '../src/catalogue/games.ts';

const ENTRY_POINTS = {
  playbench: 'engine',
  ai: 'ai',
  lab: 'lab',
  ui: 'ui',
  server: 'server',
  tiled: 'tiled',
  tabletop: 'tabletop',
};
const typesOf = (layer) => resolve(`dist/lib/${layer}/index.d.ts`);
const scratch = mkdtempSync(join(tmpdir(), 'playbench-api-'));
afterAll(() => rmSync(scratch, { recursive: true }));

const configOf = (name, layer) =>
  ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: resolve('package.json'),
    configObject: {
      projectFolder: resolve('.'),
      mainEntryPointFilePath: typesOf(layer),
      newlineKind: 'lf',
      compiler: {
        overrideTsconfig: {
          compilerOptions: {
            module: 'nodenext',
            strict: true,
            skipLibCheck: true,
            types: ['node'],
          },
          files: Object.values(ENTRY_POINTS).map(typesOf),
        },
      },
      apiReport: {
        enabled: true,
        reportFileName: name,
        reportFolder: scratch,
        reportTempFolder: scratch,
        // Types that an export only mentions are part of its promise too.
        includeForgottenExports: true,
      },
    },
  });

/** These were promised while they were only mentioned, so their lines stay as they were. */
const EXPORTED_LATER = /^export ((?:interface|type) (PageProps|Query)\b.*)/s;

let compilerState;
const told = new Set();

test.each(Object.entries(ENTRY_POINTS))('the exports of %s', async (name, layer) => {
  const config = configOf(name, layer);
  compilerState ??= CompilerState.create(config);
  const messageCallback = (message) => (message.handled = true);
  Extractor.invoke(config, { compilerState, localBuild: true, messageCallback });
  const report = readFileSync(join(scratch, `${name}.api.md`), 'utf8');
  const [, declarations] = /```ts\s+(.*?)\s+```/s.exec(report);
  const bare = declarations.replace(/^\s*\/\/ (@public|\((undocumented|No @pack)).*\n?/gm, '');
  const blocks = bare.trim().split(/\n(?=[a-z])/);
  // The engine's types are in its own report.
  if (layer === 'engine') for (const block of blocks) told.add(block.replace(/^export /, ''));
  const own = blocks.filter((block) => layer === 'engine' || !told.has(block));
  await expect(
    `${own.map((block) => block.replace(EXPORTED_LATER, 'export type { $2 };\n$1')).join('\n')}\n`,
  ).toMatchFileSnapshot(`../api/${name}.txt`);
});

test('the exports of playbench/vite', async () => {
  expect(Object.keys(await import('playbench/vite'))).toEqual(['sheets']);
});

test('the commands and their flags', async () => {
  const { programFor } = await import('../dist/lib/cli/program.js');
  const program = await programFor();
  for (const command of program.commands) {
    const { commands } = await programFor(command.name());
    expect(commands.map((alone) => alone.helpInformation())).toEqual([command.helpInformation()]);
  }
  const lines = program.commands.flatMap((command) => [
    `${command.name()} ${command.usage()}`,
    ...command.options.map(({ flags }) => `  ${flags}`),
  ]);
  await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot('../api/commands.txt');
});

test("the built-in games' exports, options, levels and bots", async () => {
  const lines = [];
  for (const id of gameIds) {
    const exports = await import(`../dist/lib/games/${id}/rules/index.js`);
    const game = exports.default;
    // An option that version 1 lacked has a line of its own, so that no released line changes.
    const options = Object.keys(game.options.parse({}));
    const added = options.filter((key) => key in (game.migrateOptions?.({}, 1) ?? {}));
    const lists = {
      exports: Object.keys(exports).sort(),
      options: options.filter((key) => !added.includes(key)),
      ...(added.length > 0 && { 'options from rules version 2': added }),
      levels: (game.levels ?? []).map((level) => level.id),
      bots: presetNames(game),
    };
    lines.push(
      id,
      ...Object.entries(lists).map(([kind, all]) => `  ${[`${kind}:`, ...all].join(' ')}`),
    );
  }
  await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot('../api/games.txt');
});
