import type { z } from 'zod';
import { InputError, messageOf } from './errors.ts';
import { isRecord } from './json.ts';

/** The limits on JSON files. */
export const JSON_LIMITS = { characters: 16_000_000, depth: 64 } as const;

/** Runs, logs and backups grow with use, so they may be as long as a string can be. */
export const LOG_CHARACTERS = 500_000_000;
const LOGS = ['playbench-run', 'playbench-playtests', 'playbench-backup'];

/** Reads JSON that a person may have edited. `source` names it in errors. */
export function parseJson(text: string, source: string): unknown {
  return parseWithin(JSON_LIMITS.characters, text, source);
}

function parseWithin(limit: number, text: string, source: string): unknown {
  if (text.length > limit) {
    throw new InputError(`${source}: larger than the limit of ${limit / 1e6} MB.`);
  }
  // `decodeText` drops a byte order mark, but a program may have read the file by other means.
  const body = text.replace(/^\uFEFF/, '');
  if (body.trim() === '') throw new InputError(`${source}: it is empty.`);
  if (isDeeperThan(body, JSON_LIMITS.depth)) {
    throw new InputError(`${source}: nested deeper than the limit of ${JSON_LIMITS.depth}.`);
  }
  try {
    return JSON.parse(body);
  } catch (error) {
    throw new InputError(`${source}: not valid JSON: ${withLine(messageOf(error), body)}.`);
  }
}

function withLine(message: string, body: string): string {
  return message
    .replace(/(?: in JSON)? at position (\d+).*/s, (_, offset: string) => {
      const lines = body.slice(0, Number(offset)).split('\n');
      return ` at line ${lines.length}, column ${lines[lines.length - 1].length + 1}`;
    })
    .replace(/\s+/g, ' ');
}

/** Reads the text, since parsing would first build every level. */
function isDeeperThan(json: string, limit: number): boolean {
  let depth = 0;
  let isInText = false;
  for (let at = 0; at < json.length && depth <= limit; at++) {
    const mark = json[at];
    if (mark === '\\') at++;
    else if (mark === '"') isInText = !isInText;
    else if (!isInText && (mark === '[' || mark === '{')) depth++;
    else if (!isInText && (mark === ']' || mark === '}')) depth--;
  }
  return depth > limit;
}

/** Only the first fault is told, and a list of millions would take gigabytes. */
const FIRST_FAULT = { reportInput: false, abortEarly: true };

/** Checks outside data against a schema, and names the place and cause of the first fault. */
export function parseData<T>(schema: z.ZodType<T>, value: unknown, source: string): T {
  const result = schema.safeParse(value, FIRST_FAULT);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const place = issue.path.map(String).join('.');
  const cause = issue.message.replace(/^Invalid (input|option): /, '').replace(/\.?$/, '.');
  throw new InputError([source, place, cause].filter((part) => part !== '').join(': '));
}

/** Reads any of Playbench's JSON files, each of which names its format and version. */
export function parseFormat<T>(
  schema: z.ZodType<T>,
  format: string,
  newestVersion: number,
  text: string,
  source: string,
): T {
  const limit = LOGS.includes(format) ? LOG_CHARACTERS : JSON_LIMITS.characters;
  const data = parseWithin(limit, text, source);
  if (!isRecord(data) || data.format !== format) {
    throw new InputError(
      `${source}: not the right kind of file: its "format" must be "${format}".`,
    );
  }
  if (typeof data.version === 'number' && data.version > newestVersion) {
    throw new InputError(
      `${source}: a newer Playbench wrote it (format version ${data.version}; this one reads up to ${newestVersion}).`,
    );
  }
  return parseData(schema, data, source);
}
