// Checks the Tiled importer against public test maps, where the folder TILED_MAPS has them.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readMap } from '../src/tiled/index.ts';

const folder = process.env.TILED_MAPS ?? '';
const load = (path) => (existsSync(path) ? readFileSync(path, 'utf8') : undefined);
const rows = folder
  ? load(join(folder, 'LAYERS.tsv'))
      .trim()
      .split('\n')
      .slice(1)
      .map((row) => row.split('\t'))
  : [];
const maps = (folder ? readdirSync(folder, { recursive: true }) : []).filter(
  (name) =>
    name.endsWith('.tmx') ||
    (name.endsWith('.json') && load(join(folder, name)).includes('"layers"')),
);

function digests({ layers }) {
  return layers.map(({ name, cells }) => {
    const lines = cells.map((cell) => `${cell.join()}\n`).join('');
    return [name, `${cells.length}`, createHash('sha256').update(lines).digest('hex')];
  });
}
const expected = (name) => rows.filter(([file]) => file === name).map((row) => row.slice(1));

describe.skipIf(!folder)('public maps', () => {
  // This one TMX file has no unknown layer, unlike its JSON twin, and no row to compare with.
  test.each(maps.filter((name) => !name.endsWith('unknown_type/map.tmx')))('%s', (name) => {
    const read = () => readMap(join(folder, name), load);
    const refusal = /hexagonal|oblique|unknown_type/.exec(name)?.[0];
    if (refusal) expect(read).toThrow(refusal.replace('_', ' layer '));
    else expect(digests(read())).toEqual(expected(name));
  });

  test('every listed map is among them, and the command prints the same cells', () => {
    expect(rows.filter(([file]) => !maps.includes(file))).toEqual([]);
    const [[name]] = rows;
    const { stdout, stderr } = spawnSync(
      process.execPath,
      ['bin/playbench.js', 'map', join(folder, name), '--json'],
      { encoding: 'utf8' },
    );
    expect(digests(JSON.parse(stdout))).toEqual(expected(name));
    expect(stderr).toMatch(/^warning: the image .* is missing/);
  });
});
