import type { z } from 'zod';
import { InputError, parseData, parseJson } from '../engine/index.ts';
import { isBuiltIn, loadBuiltIn } from './built-in.ts';
import { LIMITS, type Image, type Load } from './model.ts';
import { parseXml } from './xml.ts';

/** A path as the file `from` writes it, made relative to where `from` is. */
export function resolvePath(from: string, written: string): string {
  const parts = (path: string) => path.split(/[\\/]/);
  const isAbsolute = isBuiltIn(written) || /^([a-z]:)?[\\/]/i.test(written);
  const joined: string[] = [];
  for (const part of [...(isAbsolute ? [] : parts(from).slice(0, -1)), ...parts(written)]) {
    if (part === '..' && !['..', '', undefined].includes(joined.at(-1))) joined.pop();
    else if (part !== '.') joined.push(part);
  }
  return joined.join('/');
}

export function imageOf(
  from: string,
  raw: { image?: string; imagewidth?: number; imageheight?: number },
): Image | undefined {
  return raw.image
    ? { path: resolvePath(from, raw.image), width: raw.imagewidth, height: raw.imageheight }
    : undefined;
}

/** Reads each file of a map once, as XML or JSON by its content. */
export class Files {
  private readonly parsed = new Map<string, unknown>();

  constructor(private readonly load: Load) {}

  /** `wanted` says who asked for the file, for when it is missing. */
  read<T>(schema: z.ZodType<T>, path: string, wanted?: string): T {
    if (!this.parsed.has(path)) {
      if (this.parsed.size === LIMITS.files)
        throw new InputError(`${path}: a map may use up to ${LIMITS.files} files.`);
      const text = (isBuiltIn(path) ? loadBuiltIn(path) : this.load(path))?.trimStart();
      if (text === undefined)
        throw new InputError(
          wanted ? `${wanted} ${path} is missing.` : `${path}: there is no such file.`,
        );
      this.parsed.set(path, text.startsWith('<') ? parseXml(text, path) : parseJson(text, path));
    }
    return parseData(schema, this.parsed.get(path), path);
  }
}
