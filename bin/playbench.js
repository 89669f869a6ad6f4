#!/usr/bin/env node
import { existsSync } from 'node:fs';
import module from 'node:module';

// Node 22 and later can keep compiled code for the next start. Threads and children read the variable.
const cache = module.enableCompileCache?.().directory;
if (cache) process.env.NODE_COMPILE_CACHE ??= cache;

const main = new URL('../dist/lib/cli/main.js', import.meta.url);
if (existsSync(main)) {
  await import(main.href);
} else {
  console.error('Playbench is not built yet. Run "npm run build" first.');
  process.exitCode = 2;
}
