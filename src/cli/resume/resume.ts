// Finds the job that --resume means, and starts or reopens its checkpoint.
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { InputError, messageOf } from '../../engine/errors.ts';
import { sameData } from '../../engine/json.ts';
import { randomSeed } from '../../engine/rng.ts';
import { locateGame } from '../load-game.ts';
import { tell } from '../print.ts';
import { Checkpoint, readHeading, type Heading } from './checkpoint.ts';

/** These say how a job is done or shown, and may differ when it is resumed. */
const MANNER = ['resume', 'data', 'workers', 'cluster', 'patience', 'json', 'check'];
/** These are taken over unless they are given anew. */
const OUTPUTS = ['csv', 'html', 'save', 'metric'];

const folderIn = (data: string) => join(data, 'checkpoints');

export interface Unfinished {
  readonly path: string;
  readonly heading: Heading;
}

/**
 * The latest unfinished job of this command and game that fits the flags that were typed. The
 * command gets the rest of that job's flags, its seed among them.
 */
export async function adoptUnfinished(command: Command, data: string): Promise<Unfinished> {
  const game = locateGame(command.args[0]);
  const flags: Record<string, unknown> = command.opts();
  const typed = Object.keys(flags).filter((name) => command.getOptionValueSource(name) === 'cli');
  const deciding = typed.filter((name) => !MANNER.includes(name) && !OUTPUTS.includes(name));
  const ofGame = (await unfinishedIn(folderIn(data))).filter(
    ({ heading }) => heading.command === command.name() && heading.plan.game === game,
  );
  const found = ofGame.find(({ heading }) =>
    deciding.every((name) => sameData(heading.flags[name], flags[name])),
  );
  if (!found) {
    const others = ofGame.length > 0 ? ' with these flags. Give fewer, for the latest one' : '';
    throw new InputError(
      `${folderIn(data)} holds no unfinished ${command.name()} of ${command.args[0]}${others}.`,
    );
  }
  for (const [name, value] of Object.entries(found.heading.flags)) {
    if (!typed.includes(name)) command.setOptionValue(name, value);
  }
  return found;
}

async function unfinishedIn(folder: string): Promise<Unfinished[]> {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  const paths = names.filter((name) => name.endsWith('.jsonl')).map((name) => join(folder, name));
  const found: Unfinished[] = [];
  for (const path of paths.sort((one, other) => statSync(other).mtimeMs - statSync(one).mtimeMs)) {
    await readHeading(path).then(
      (heading) => found.push({ path, heading }),
      (error: unknown) => tell(messageOf(error)),
    );
  }
  return found;
}

export function beginCheckpoint(data: string, about: Omit<Heading, 'format' | 'version'>) {
  const name = `${about.command}-${randomSeed().slice(0, 12)}.jsonl`;
  const kept = Object.entries(about.flags).filter(([flag]) => !MANNER.includes(flag));
  return Checkpoint.begin(join(folderIn(data), name), {
    ...about,
    flags: Object.fromEntries(kept),
  });
}

export function reopenCheckpoint({ path, heading }: Unfinished, code: string) {
  if (heading.code === code) return Checkpoint.reopen(path);
  throw new InputError(
    `The rules have changed since ${path} was begun. Undo that, or start again without --resume.`,
  );
}
