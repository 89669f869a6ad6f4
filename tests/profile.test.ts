// How an author's TypeScript is loaded, and where `profile` says that its time goes.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { workplace } from './commands.ts';

const { cwd, write, run, json } = workplace();

const rules = (head: string, apply: string) => `${head}
interface State { left: number }
export default {
  id: 'count',
  rules: () => ({
    seats: 1,
    setup: (): State => ({ left: 9 }),
    actors: () => [0],
    moves: (_state: State, _seat: number, out: number[]) => out.push(1, 2),
    apply(state: State, _seat: number, move: number) { ${apply} },
    outcome: ({ left }: State) => (left > 0 ? undefined : { scores: [0.5], reason: 'none' }),
    chance: true,
  }),
};
`;

test('TypeScript finds its imports as tsc does, and a fault names its line', () => {
  mkdirSync(join(cwd, 'lib'));
  write('tsconfig.json', JSON.stringify({ compilerOptions: { paths: { '@/*': ['./lib/*'] } } }));
  write('lib/size.ts', 'export enum Size { Small = 1 }');
  write('more.json', '{ "more": 2 }');
  const head =
    "import { Size } from '@/size'; import { Size as A } from './lib/size.js'; import { Size as B } from './lib/size'; import data from './more.json';";
  write(
    'imports.ts',
    rules(head, 'throw new Error(`${Size.Small + A.Small + B.Small + data.more}`);'),
  );
  expect(run('perft imports.ts --depth 2').stderr).toContain('apply threw: 5 (imports.ts:10)');
  write('broken.ts', 'const a = 1;\nconst = 2;\n');
  expect(run('perft broken.ts --depth 1').stderr).toContain('Unexpected token (broken.ts:2:6)');
});

test('TypeScript imports folders, keys of JSON, and modules of either kind', () => {
  mkdirSync(join(cwd, 'mixed/parts'), { recursive: true });
  write('mixed/package.json', '{ "type": "commonjs" }');
  write('mixed/parts/index.ts', 'export const a: number = 1;');
  write('mixed/b.json', '{ "b": 2, "not a name": 0 }');
  write('mixed/c.js', "export { a as c } from './parts';");
  write('mixed/d.js', 'exports.d = 4;');
  write('mixed/e.cts', 'const e: number = 5; module.exports = e;');
  const head =
    "import { a } from './parts'; import { b } from './b.json'; import { c } from './c'; import { d } from './d.js'; import e from './e.cjs';";
  write('mixed/rules.ts', rules(head, 'throw new Error([a, b, c, d, e].join());'));
  expect(run('perft mixed --depth 2').stderr).toContain('apply threw: 1,2,1,4,5 (rules.ts:10)');
  write('mixed/b.json', '{ "b": }');
  expect(run('perft mixed --depth 2').stderr).toMatch(/can't be loaded: .*b\.json: /);
  write('mixed/rules.ts', "import './gone';");
  expect(run('perft mixed --depth 2').stderr).toMatch(/Cannot find module '.*gone'/);
});

test('profile names the function that does needless work, with its line and its caller', () => {
  const head =
    'function dawdle(n: number): number { return n < 2 ? n : dawdle(n - 1) + dawdle(n - 2); }';
  write('slow.ts', rules(head, 'state.left -= dawdle(20) > 0 ? move : 0;'));
  const { functions } = json('profile slow.ts --seconds 1');
  expect(functions[0]).toMatchObject({ name: 'dawdle', place: 'slow.ts:1' });
  const apply = functions.find(({ name }) => name === 'apply');
  expect(apply.place).toBe('slow.ts:10');
  // A few samples lack a frame of their stack, so the caller may fall just short.
  expect(apply.total).toBeGreaterThan(functions[0].total * 0.9);
  expect(functions.reduce((sum, { own }) => sum + own, 0)).toBeCloseTo(1);
});
