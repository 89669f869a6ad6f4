// Runs the named scripts of a folder, or all of them, each in a process of its own.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';

const [folder, ...names] = process.argv.slice(2);
const known = readdirSync(folder)
  .filter((file) => /^[a-z]+\.ts$/.test(file))
  .map((file) => file.replace('.ts', ''));

const unknown = names.find((name) => !known.includes(name));
if (unknown !== undefined) {
  console.error(`There is no ${folder} script "${unknown}". Valid ones: ${known.join(', ')}.`);
  process.exit(2);
}

// The benchmarks' peers read NODE_ENV as they load, and skip their development checks in production.
const env = { ...process.env, NODE_ENV: 'production' };
for (const name of names.length > 0 ? names : known) {
  console.log(`\n# ${name}\n`);
  const args = ['--import', 'tsx', join(folder, `${name}.ts`)];
  const { status } = spawnSync(process.execPath, args, { stdio: 'inherit', env });
  if (status !== 0) process.exitCode = 1;
}
