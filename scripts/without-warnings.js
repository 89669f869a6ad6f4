// Runs a command, and fails if Node warns in it or in any process that it starts.
// Throwing would not do: a test may expect its command to fail, or never read what it prints.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const [command, ...args] = process.argv.slice(2);
const folder = mkdtempSync(join(tmpdir(), 'playbench-warnings-'));
const log = join(folder, 'warnings.txt');
const flags = `--trace-warnings --redirect-warnings=${JSON.stringify(log)}`;
const env = { ...process.env, NODE_OPTIONS: `${process.env.NODE_OPTIONS ?? ''} ${flags}` };

const { status, error } = spawnSync(command, args, { stdio: 'inherit', env });
const warnings = existsSync(log) ? readFileSync(log, 'utf8') : '';
rmSync(folder, { recursive: true });
if (error) throw error;
if (warnings) console.error(`Node warned:\n${warnings}`);
process.exitCode = warnings ? 1 : (status ?? 1);
