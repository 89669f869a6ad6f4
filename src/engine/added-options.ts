// What was stored before its game gained an option. Only a person may choose today's defaults for it.
import { InputError } from './errors.ts';
import { isList, isRecord, sameData } from './json.ts';
import type { MatchFile } from './match-format.ts';

const NAMES_SHOWN = 5;

/** Stored options lack some that the game now has, and nothing else is wrong with them. */
export class AddedOptions extends InputError {
  constructor(
    readonly source: string,
    readonly names: readonly string[],
    /** The match that they belong to, if they do. */
    readonly file?: MatchFile,
  ) {
    super(
      names.length === 1
        ? `${source}: options: ${names[0]} is missing. The game has gained it since this was saved.`
        : `${source}: options: ${listNames(names)} are missing. The game has gained them since this was saved.`,
    );
  }

  static override [Symbol.hasInstance](value: unknown): value is AddedOptions {
    return super[Symbol.hasInstance](value);
  }
}

export function listNames(names: readonly string[]): string {
  return [...names.slice(0, NAMES_SHOWN), ...(names.length > NAMES_SHOWN ? ['…'] : [])].join(', ');
}

type Path = readonly string[];

/** The places where `full` has a value and `stored` none, and those where they differ otherwise. */
export function gapsBetween(full: unknown, stored: unknown): { added: Path[]; changed: Path[] } {
  const added: Path[] = [];
  const changed: Path[] = [];
  const visit = (now: unknown, then: unknown, path: Path) => {
    if (sameData(now, then)) return;
    if (then === undefined) added.push(path);
    else if (isRecord(now) && isRecord(then)) {
      for (const key of Object.keys({ ...now, ...then }))
        visit(now[key], then[key], [...path, key]);
    } else if (isList(now) && isList(then) && now.length === then.length) {
      now.forEach((item, index) => visit(item, then[index], [...path, `${index}`]));
    } else changed.push(path);
  };
  visit(full, stored, []);
  return { added, changed };
}

/** A field that many rows of a table have gained is named once, as `cards.*.cost`. */
export function namesOf(paths: readonly Path[]): string[] {
  const names = new Map<string, string>();
  for (const path of paths) {
    const pattern = (path.length > 2 ? path.with(-2, '*') : path).join('.');
    names.set(pattern, names.has(pattern) ? pattern : path.join('.'));
  }
  return [...names.values()];
}
