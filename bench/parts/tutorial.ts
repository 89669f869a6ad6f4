import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Lends some work a project folder that holds the tutorial's Connect Four. */
export async function withConnectFour(work: (folder: string) => unknown): Promise<void> {
  const tutorial = readFileSync('docs/making/tutorial.md', 'utf8');
  const [, rules = ''] = /```ts file=connect-four\/rules.ts\n(.*?)```/s.exec(tutorial) ?? [];
  const folder = mkdtempSync('dist/connect-four-');
  writeFileSync(join(folder, 'rules.ts'), rules);
  try {
    await work(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
