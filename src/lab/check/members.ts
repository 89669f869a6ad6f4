// A misspelt optional member would do nothing, and a misspelt `view` would show everything.
import type { Bots, Game, Level, OptionFile, Pacing, Sides } from '../../engine/game.ts';
import { isList, isRecord } from '../../engine/json.ts';
import type * as Contract from '../../engine/rules.ts';
import { shown } from '../../engine/strict.ts';

/** The compiler keeps these lists whole, and knows which members are needed. */
type Members<T> = { [Key in keyof T]-?: object extends Pick<T, Key> ? 'optional' : 'needed' };
type Any = unknown;

const needed = 'needed';
const optional = 'optional';

const GAME: Members<Game> = {
  id: needed,
  title: needed,
  rulesVersion: needed,
  options: needed,
  rules: needed,
  migrateOptions: optional,
  secretOptions: optional,
  levels: optional,
  files: optional,
  sides: optional,
  bots: optional,
  pacing: optional,
};
const PACING: Members<Pacing<Any, Any>> = {
  duration: optional,
  isPartial: optional,
  isLogged: optional,
};
const BOTS: Members<Bots<Any, Any, Any, Any>> = {
  settings: needed,
  presets: needed,
  create: needed,
};
const SIDES: Members<Sides<Any>> = { option: needed, choices: needed };
const LEVEL: Members<Level> = { id: needed, title: needed, options: needed };
const FILE: Members<OptionFile> = {
  noun: needed,
  extension: needed,
  read: needed,
  write: needed,
  otherExtensions: optional,
};
const RULES: Members<Contract.Rules> = {
  seats: needed,
  setup: needed,
  actors: needed,
  moves: needed,
  apply: needed,
  outcome: needed,
  view: needed,
  notation: needed,
  whyIllegal: optional,
  describe: optional,
  isLegal: optional,
  nextActor: optional,
  awaited: optional,
  cooperative: optional,
  idleMove: optional,
  unscored: optional,
  chance: optional,
  moveLimit: optional,
  tickRate: optional,
  hidden: optional,
  fast: optional,
  puzzle: optional,
  cutoff: optional,
  statistics: optional,
  features: optional,
};
const NOTATION: Members<Contract.Notation<Any>> = { format: needed, parse: needed };
const HIDDEN: Members<Contract.Hidden<Any, Any, Any>> = { sample: needed, audience: needed };
const FAST: Members<Contract.FastPaths<Any, Any>> = {
  clone: optional,
  overwrite: optional,
  randomMove: optional,
  playout: optional,
};
const PUZZLE: Members<Contract.Puzzle<Any, Any>> = {
  key: optional,
  restore: optional,
  estimate: optional,
  closingMoves: optional,
  solve: optional,
};
const CUTOFF: Members<Contract.Cutoff<Any>> = { moves: needed, evaluate: needed };
const STATISTICS: Members<Contract.Statistics<Any>> = { definitions: needed, measure: needed };
const FEATURES: Members<Contract.Features<Any, Any>> = { view: needed, move: needed };
const STATISTIC: Members<Contract.Statistic> = { label: needed, kind: needed };

type Group = [name: string, value: unknown, members: Record<string, string>];

export function faultyMember(game: Game, rules: Contract.Rules): string | undefined {
  const each = (name: string, all: object | undefined, members: Group[2]) =>
    Object.entries(all ?? {}).map(([key, one]): Group => [`${name}.${key}`, one, members]);
  const groups: Group[] = [
    ['The game', game, GAME],
    ['The object that rules returns', rules, RULES],
    ['bots', game.bots, BOTS],
    ['sides', game.sides, SIDES],
    ['pacing', game.pacing, PACING],
    ...each('levels', game.levels, LEVEL),
    ...each('files', game.files, FILE),
    ['notation', rules.notation, NOTATION],
    ['hidden', rules.hidden, HIDDEN],
    ['fast', rules.fast, FAST],
    ['puzzle', rules.puzzle, PUZZLE],
    ['cutoff', rules.cutoff, CUTOFF],
    ['features', rules.features, FEATURES],
    ['statistics', rules.statistics, STATISTICS],
    ...each('statistics.definitions', rules.statistics?.definitions, STATISTIC),
  ];
  return groups.map(faultIn).find(Boolean) ?? faultyValue(rules);
}

function faultIn([name, value, members]: Group): string | undefined {
  if (value === undefined) return undefined;
  const names = Object.keys(members);
  if (!isRecord(value)) return `${name} must be an object. It may have ${names.join(', ')}`;
  const stray = Object.keys(value).find((key) => !names.includes(key));
  if (stray !== undefined) {
    return `${name} has ${stray}, which means nothing. It may have ${names.join(', ')}`;
  }
  const missing = names.filter((key) => members[key] === needed && value[key] === undefined);
  return missing.length > 0 ? `${name} lacks ${missing.join(', ')}` : undefined;
}

function faultyValue(rules: Contract.Rules): string | undefined {
  const { moveLimit = 1, cutoff, unscored = [], seats, statistics } = rules;
  const isCount = (value: number, least: number) => Number.isInteger(value) && value >= least;
  if (!isCount(moveLimit, 1)) return `moveLimit must be a whole number from 1, not ${moveLimit}`;
  if (cutoff && !isCount(cutoff.moves, 0)) {
    return `cutoff.moves must be a whole number from 0, not ${cutoff.moves}`;
  }
  if (
    !isList(unscored) ||
    !unscored.every((seat) => isCount(Number(seat), 0) && Number(seat) < seats)
  ) {
    return `unscored must be a list of seats from 0 to ${seats - 1}, not ${shown(unscored)}`;
  }
  for (const [key, { kind }] of Object.entries(statistics?.definitions ?? {})) {
    if (['amount', 'use'].includes(kind)) continue;
    return `statistics.definitions.${key}.kind must be amount or use, not ${shown(kind)}`;
  }
  return undefined;
}
