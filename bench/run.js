// Runs the named benchmarks, or all of them, each in a process of its own.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';

const known = readdirSync(import.meta.dirname)
  .filter((file) => /^[a-z]+\.ts$/.test(file))
  .map((file) => file.replace('.ts', ''));
const asked = process.argv.length > 2 ? process.argv.slice(2) : known;

for (const name of asked) {
  if (!known.includes(name)) {
    console.error(`Unknown benchmark "${name}". Valid ones: ${known.join(', ')}.`);
    process.exit(2);
  }
  console.log(`\n# ${name}\n`);
  const file = join(import.meta.dirname, `${name}.ts`);
  // The peers read NODE_ENV as they load, and skip their development checks in production.
  const env = { ...process.env, NODE_ENV: 'production' };
  const { status } = spawnSync(process.execPath, ['--import', 'tsx', file], {
    stdio: 'inherit',
    env,
  });
  if (status !== 0) process.exitCode = 1;
}
