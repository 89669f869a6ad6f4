// Time and memory against the size of a file: each is read at one size, and at four times that.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { engine, loadGame } from './parts/built.ts';
import { costOf, type Cost } from './parts/command.ts';
import { verdict, whole } from './parts/measure.ts';

const GROWTH = 4;
/** What garbage collection and a shared machine add. */
const NOISE = 1.25;

const folder = mkdtempSync(join(tmpdir(), 'playbench-files-'));
const endless = await loadGame('endless');
const lines = (count: number, line: (row: number) => string) =>
  Array.from({ length: count }, (_, row) => `${line(row)}\n`).join('');

function endlessMatch(moves: number): string {
  const match = new engine.Match(endless, { options: { target: 0 }, seed: 'long' });
  const rng = new engine.Rng('long');
  const state = match.copyState();
  const { rules } = match;
  const turns = Array.from({ length: moves }, () => {
    const seat = rules.nextActor?.(state) ?? 0;
    const move = rules.fast?.randomMove?.(state, seat, rng);
    rules.apply(state, seat, move, rng);
    return `${seat}:${rules.notation.format(move)}`;
  });
  return JSON.stringify({ ...engine.toMatchFile(match), moves: turns });
}

function level(tiles: number): string {
  const width = tiles / 100;
  return `<map orientation="orthogonal" width="${width}" height="100" tilewidth="16" tileheight="16">
    <tileset firstgid="1" source="spellblade.tsj"/>
    <layer name="Rock" width="${width}" height="100">
      <properties><property name="material" value="rock"/></properties>
      <data>${lines(tiles, (cell) => (cell < 4 * width ? '<tile/>' : '<tile gid="1"/>'))}</data>
    </layer>
    <objectgroup><object id="1" type="start" x="32" y="32" width="16" height="16"/></objectgroup>
  </map>`;
}

const headings = Array.from({ length: 999 }, (_, at) => `seat${at % 100}.own${at}`).join();
const playtests = (path: string) => ['playtests', 'xando', path];

const CASES: [string, number, string, (size: number) => string, (path: string) => string[]][] = [
  [
    'distinct reasons',
    20_000,
    'csv',
    (n) => `winner,reason\n${lines(n, (row) => `first,r${row}`)}`,
    playtests,
  ],
  [
    'short rows under 1,000 headings',
    99_000,
    'csv',
    (n) => `winner,${headings}\n${lines(n, () => 'first')}`,
    playtests,
  ],
  ['blank rows, refused', 15_000_000, 'csv', (n) => `winner\n${'\n'.repeat(n)}first`, playtests],
  ['brackets, refused', 8_000_000, 'json', (n) => '['.repeat(n / 2) + ']'.repeat(n / 2), playtests],
  ['Endless moves', 100_000, 'json', endlessMatch, (path) => ['replay', path, '--json']],
  [
    'Spellblade tiles, as XML',
    400_000,
    'tmx',
    level,
    (path) => ['perft', 'spellblade', '--depth', '1', '--level', path],
  ],
];

for (const [name, size, extension, make, command] of CASES) {
  const [small, large] = [size / GROWTH, size].map((count): Cost => {
    const path = join(folder, `file.${extension}`);
    writeFileSync(path, make(count));
    return costOf(command(path), name.endsWith('refused') ? 2 : 0);
  });
  const [time, memory] = [large.seconds / small.seconds, large.megabytes / small.megabytes];
  const figure = `${time.toFixed(1)} times the CPU (${large.seconds.toFixed(1)} s) and ${memory.toFixed(1)} times the memory (${whole(large.megabytes)} MB)`;
  const isMet = Math.max(time, memory) <= GROWTH * NOISE;
  verdict(`${whole(size)} ${name}, beside a quarter`, figure, `${GROWTH} times at most`, isMet);
}
rmSync(folder, { recursive: true });
