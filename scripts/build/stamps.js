import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';

/** All the files under a folder, with forward slashes. */
export function filesIn(folder) {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name).replaceAll(sep, '/'))
    .sort();
}

export function digestOf(paths) {
  const hash = createHash('sha256');
  for (const path of paths) hash.update(`\0${path}\0`).update(readFileSync(path));
  return hash.digest('hex');
}

/** Runs a step, unless it last ended well on the same `inputs` and its `outputs` are still there. */
export async function unlessDone(name, inputs, outputs, step) {
  const stamp = `dist/${name}.stamp`;
  if ([stamp, ...outputs].every(existsSync) && readFileSync(stamp, 'utf8') === inputs) return;
  rmSync(stamp, { force: true });
  await step();
  writeFileSync(stamp, inputs);
}
