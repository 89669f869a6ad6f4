import { CommanderError } from 'commander';
import { InputError, RulesError } from '../engine/errors.ts';
import { Fault } from '../engine/fault.ts';
import { tell } from './print.ts';
import { programFor } from './program.ts';

// A reader such as `head` may close the pipe once it has enough, and a person may close the terminal.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE' && error.code !== 'EIO') throw error;
  });
}

try {
  const program = await programFor(process.argv[2]);
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else if (error instanceof InputError || error instanceof RulesError || error instanceof Fault) {
    tell(`error: ${error.message}`);
    process.exitCode = error instanceof InputError ? 2 : 1;
  } else {
    throw error;
  }
}
