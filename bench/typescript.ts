// The same rules as TypeScript and as JavaScript, on the Node that runs this.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { costOf } from './parts/command.ts';
import { median, verdict } from './parts/measure.ts';
import { withConnectFour } from './parts/tutorial.ts';

/** The difference of two searches leaves start-up out. */
function seconds(rules: string): number {
  const search = (iterations: number) =>
    costOf(['think', rules, '--bot', `mcts:${iterations}`, '--seed', 'bench']).seconds;
  return search(200_000) - search(1000);
}

await withConnectFour((folder) => {
  const [typed, plain] = ['rules.ts', 'plain.js'].map((name) => join(folder, name));
  const compilerOptions = { target: ts.ScriptTarget.ESNext, module: ts.ModuleKind.ESNext };
  writeFileSync(plain, ts.transpile(readFileSync(typed, 'utf8'), compilerOptions));
  const ratio = median([1, 2, 3].map(() => seconds(typed) / seconds(plain)));
  verdict(
    `TypeScript's CPU time beside JavaScript's, on Node ${process.version}`,
    ratio.toFixed(2),
    '1.1',
    ratio <= 1.1,
  );
});
