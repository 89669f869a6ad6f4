import { existsSync, readFileSync, statSync } from 'node:fs';
import { InputError, messageOf, quote } from '../engine/errors.ts';
import { JSON_LIMITS } from '../engine/parse.ts';
import { decodeText } from '../engine/text.ts';
import { readFile } from '../engine/sheets/read-file.ts';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  ENOTDIR: 'part of its path is a file',
  EEXIST: 'part of its path is a file',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'it would be larger than files may be here',
  EROFS: 'the disk is read-only',
  EPERM: 'permission is denied',
};

export function fileError(path: string, error: unknown, doing?: 'writing'): InputError {
  const code = error instanceof Error && 'code' in error ? String(error.code) : '';
  const cause = CAUSES[code] ?? messageOf(error);
  if (!doing) return new InputError(`${path}: ${cause}.`);
  return new InputError(
    `${path} can't be written: ${code === 'ENOENT' ? 'no file can be made there' : cause}.`,
  );
}

export function readText(path: string, limit?: number): string {
  return decodeText(readBytes(path, limit));
}

/** `cards.xlsx#Heroes` names a tab of a workbook. */
export function splitTab(argument: string): { path: string; tab?: string } {
  const parts = existsSync(argument) ? null : /^(.+?\.xls[xm])#(.+)$/is.exec(argument);
  return parts ? { path: parts[1], tab: parts[2] } : { path: argument };
}

/** Hands a file's text to `read`. Of a workbook that is one tab. */
export async function readNamed<T>(
  argument: string,
  read: (text: string, source: string) => T,
  limit?: number,
) {
  const { path, tab } = splitTab(argument);
  return readFile(readBytes(path, limit), path, read, {
    tab,
    choose(tabs) {
      const choices = tabs.map(quote).join(' or ');
      throw new InputError(
        `${path}: name the tab to read, ${choices}, as in "${path}#${tabs[0]}".`,
      );
    },
  });
}

export function readBytes(path: string, limit: number = JSON_LIMITS.characters): Uint8Array {
  try {
    if (statSync(path).size > limit) {
      throw new Error(`it is larger than the limit of ${limit / 1e6} MB`);
    }
    return readFileSync(path);
  } catch (error) {
    throw fileError(path, error);
  }
}
