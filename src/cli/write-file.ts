// Commands write a file whole or not at all: beside its place first, and then by renaming it.
// write-file-atomic won't do: it can't stream, and takes the short write of a full disk for a whole one.
import { constants, createReadStream, createWriteStream, existsSync, statSync } from 'node:fs';
import { access, appendFile, mkdir, realpath, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { InputError, messageOf } from '../engine/errors.ts';
import { EXCEL_MARK } from '../engine/sheets/kinds.ts';
import { fileError } from './files.ts';

const NOT_ASCII = /\P{ASCII}/u;

interface Writing {
  /** Reads the text as a later command would. If that throws, nothing is written. */
  readBack?(text: string, source: string): unknown;
  /** Whether to wait until it is on the disk. Thousands of small files can't each afford that. */
  readonly fsync?: boolean;
}

export async function writeText(path: string, content: string | Uint8Array, how: Writing = {}) {
  try {
    if (typeof content === 'string') how.readBack?.(content, 'the file');
  } catch (error) {
    const cause = messageOf(error);
    throw new InputError(`${path} was not written, since it could not be read again: ${cause}`);
  }
  await writing(path, async () => {
    if (!(await isReplaceable(path))) return writeFile(path, content);
    const { target, mode } = await targetOf(path);
    const part = `${target}.${process.pid}.part`;
    try {
      await writeFile(part, content, { mode, flush: how.fsync ?? true });
      await rename(part, target);
    } finally {
      await rm(part, { force: true });
    }
  });
}

/** Excel needs its mark only beyond ASCII, and some programs take it for part of the first heading. */
export const forExcel = (csv: string) => (NOT_ASCII.test(csv) ? EXCEL_MARK + csv : csv);

/** Writes a sheet that is too long to hold in memory. If `fill` throws, an older file stays as it was. */
export async function streamSheet<T>(
  path: string,
  fill: (add: (csv: string) => Promise<void>) => Promise<T>,
): Promise<T> {
  if (!(await writing(path, () => isReplaceable(path)))) {
    return fill((csv) => writing(path, () => appendFile(path, csv)));
  }
  const { target, mode } = await targetOf(path);
  const [plain, marked] = [`${target}.part`, `${target}.marked.part`];
  let needsMark = false;
  try {
    await writing(path, () => writeFile(plain, '', { mode }));
    const result = await fill((csv) => {
      needsMark ||= NOT_ASCII.test(csv);
      return writing(path, () => appendFile(plain, csv));
    });
    await writing(path, async () => {
      if (!needsMark) return rename(plain, target);
      await writeFile(marked, EXCEL_MARK, { mode });
      await pipeline(createReadStream(plain), createWriteStream(marked, { flags: 'a' }));
      await rename(marked, target);
    });
    return result;
  } finally {
    for (const part of [plain, marked]) await rm(part, { force: true });
  }
}

/** A link stays a link, and a private file private. */
async function targetOf(path: string): Promise<{ target: string; mode?: number }> {
  return existsSync(path)
    ? { target: await realpath(path), mode: statSync(path).mode }
    : { target: path };
}

/** A pipe or a device, such as /dev/stdout, is not. It makes the folder of a new file. */
async function isReplaceable(path: string): Promise<boolean> {
  const existing = statSync(path, { throwIfNoEntry: false });
  // Renaming would get round a file that its owner made read-only.
  if (existing) await access(path, constants.W_OK);
  else await makeFolder(dirname(path));
  return existing?.isFile() ?? true;
}

/** Refuses, before any work is done, a file that could not be written after it. It leaves nothing behind. */
export async function checkWritable(path: string, name = path): Promise<void> {
  let nearest = resolve(path);
  while (!existsSync(nearest)) nearest = dirname(nearest);
  await writing(name, async () => {
    if (existsSync(path)) {
      if (statSync(path).isDirectory()) throw new Error('it is a folder');
      if (!(await isReplaceable(path))) return;
      nearest = dirname(nearest);
    }
    const probe = join(nearest, `.playbench-${process.pid}.part`);
    await writeFile(probe, 'probe').finally(() => existsSync(probe) && rm(probe));
  });
}

/** `checkWritable`, for a folder that will get new files. */
export const checkFolder = (folder: string) =>
  checkWritable(join(folder, `${process.pid}.new`), folder);

/** Node's recursive `mkdir` never returns where a file system answers that an existing parent is missing. */
export async function makeFolder(folder: string): Promise<void> {
  if (existsSync(folder)) return;
  await makeFolder(dirname(resolve(folder)));
  await mkdir(folder).catch((error: unknown) => {
    if (!existsSync(folder)) throw error;
  });
}

async function writing<T>(path: string, step: () => Promise<T>): Promise<T> {
  try {
    return await step();
  } catch (error) {
    throw fileError(path, error, 'writing');
  }
}
