import { existsSync, readFileSync, statSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { InputError, messageOf, quote } from '../engine/errors.ts';
import { decodeText, JSON_LIMITS } from '../engine/parse.ts';
import { readFile } from '../engine/sheets/read-file.ts';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  ENOTDIR: 'part of its path is a file',
  EEXIST: 'part of its path is a file',
  ENOSPC: 'the disk is full',
};

export function fileError(path: string, error: unknown): InputError {
  const code = error instanceof Error && 'code' in error ? String(error.code) : '';
  return new InputError(`${path}: ${CAUSES[code] ?? messageOf(error)}.`);
}

export function readText(path: string): string {
  return decodeText(readBytes(path));
}

/** `cards.xlsx#Heroes` names a tab of a workbook. */
export function splitTab(argument: string): { path: string; tab?: string } {
  const parts = existsSync(argument) ? null : /^(.+?\.xls[xm])#(.+)$/is.exec(argument);
  return parts ? { path: parts[1], tab: parts[2] } : { path: argument };
}

/** Hands a file's text to `read`. Of a workbook that is one tab. */
export async function readNamed<T>(argument: string, read: (text: string, source: string) => T) {
  const { path, tab } = splitTab(argument);
  return readFile(readBytes(path), path, read, {
    tab,
    choose(tabs) {
      const choices = tabs.map(quote).join(' or ');
      throw new InputError(
        `${path}: name the tab to read, ${choices}, as in "${path}#${tabs[0]}".`,
      );
    },
  });
}

export function readBytes(path: string): Uint8Array {
  try {
    if (statSync(path).size > JSON_LIMITS.characters) {
      throw new Error(`it is larger than the limit of ${JSON_LIMITS.characters / 1e6} MB`);
    }
    return readFileSync(path);
  } catch (error) {
    throw fileError(path, error);
  }
}

export async function writeText(path: string, text: string | Uint8Array): Promise<void> {
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, text);
  } catch (error) {
    throw fileError(path, error);
  }
}
