import { AddedOptions, gapsBetween, namesOf } from './added-options.ts';
import { applyChanges, type Changes } from './changes.ts';
import { InputError, unknownName } from './errors.ts';
import type { Game, Level } from './game.ts';
import { isRecord, sameData } from './json.ts';
import { parseData } from './parse.ts';

type WithOptions<Options> = Game<unknown, unknown, unknown, Options>;

/** The game's full options: its defaults, then a level's, then the changes. */
export function resolveOptions<Options>(
  game: WithOptions<Options>,
  changes: Changes = {},
  levelId?: string,
): Options {
  const levels = game.levels ?? [];
  const level = levels.find(({ id }) => id === levelId);
  if (levelId !== undefined && !level) {
    const ids = levels.map(({ id }) => id);
    throw unknownName('level', levelId, ids);
  }
  const defaults = parseData(game.options, level?.options ?? {}, 'Bad option');
  return applyChanges(game.options, defaults, changes, 'option');
}

/** The level that these options play. Options that no level sets, such as assists, may be anything. */
export function levelOf(game: Game, options: unknown): Level | undefined {
  const levels = game.levels ?? [];
  const keys = [...new Set(levels.flatMap((level) => Object.keys(level.options)))];
  const given = isRecord(options) ? options : {};
  return levels.find(({ id }) => {
    const own = resolveOptions(game, {}, id);
    return isRecord(own) && keys.every((key) => sameData(own[key], given[key]));
  });
}

/** Reads stored options. They must be whole: a default could change what the match was. */
export function readStoredOptions<Options>(
  game: WithOptions<Options>,
  stored: Record<string, unknown>,
  rulesVersion: number,
  source: string,
): Options {
  const { options, added } = fillStoredOptions(game, stored, rulesVersion, source);
  if (added.length > 0) throw new AddedOptions(source, added);
  return options;
}

/** Stored options with today's defaults for those that the game has gained, and their names. */
export function fillStoredOptions<Options>(
  game: WithOptions<Options>,
  stored: Record<string, unknown>,
  rulesVersion: number,
  source: string,
): { options: Options; added: string[] } {
  const migrated = game.migrateOptions?.(stored, rulesVersion) ?? stored;
  const options = parseData(game.options, migrated, `${source}: options`);
  const { added, changed } = gapsBetween(options, migrated);
  if (changed.length > 0) {
    throw new InputError(
      `${source}: options: ${changed[0].join('.')} is missing or not understood.`,
    );
  }
  return { options, added: namesOf(added) };
}

/** The options without the game's `secretOptions`. Parsing them again fills in the defaults. */
export function publicOptions(game: Game, options: unknown): Record<string, unknown> {
  const entries = Object.entries(isRecord(options) ? options : {});
  return Object.fromEntries(entries.filter(([key]) => !game.secretOptions?.includes(key)));
}

/** What each seat plays with, such as its deck. Empty if the game has no sides here. */
export function sidesOf(game: Game, options: unknown): string[] {
  if (!game.sides || !isRecord(options) || game.sides.choices(options).length === 0) return [];
  const sides = options[game.sides.option];
  return Array.isArray(sides) ? sides.map(String) : [];
}
