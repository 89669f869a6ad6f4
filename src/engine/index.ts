// The `playbench` entry point. Every export is kept for good, so add one only when authors need it.
export type { Bot, Candidate, Decision, Observation, Thinking } from './bot.ts';
export type { Changes } from './changes.ts';
export { InputError, RulesError } from './errors.ts';
export { defineGame } from './game.ts';
export type { Bots, Game, Level, OptionFile, RulesDefinition, Sides } from './game.ts';
export { cloneData } from './json.ts';
export { Match } from './match.ts';
export type { Entry, Frame, MatchSettings, PlayResult } from './match.ts';
export { fromMatchFile, toMatchFile } from './match-file.ts';
export { formatMatchFile, parseMatchFile } from './match-format.ts';
export type { MatchFile } from './match-format.ts';
export { parseData, parseFormat, parseJson } from './parse.ts';
export { decodeText } from './text.ts';
export { levelOf, resolveOptions } from './options.ts';
export { perft } from './perft.ts';
export { Rng } from './rng.ts';
export { PUBLIC } from './rules.ts';
export type {
  Audience,
  Cutoff,
  Emit,
  FastPaths,
  Hidden,
  Notation,
  Outcome,
  Puzzle,
  Rules,
  Seat,
  Solution,
  Statistic,
  Statistics,
  Viewer,
  Visibility,
} from './rules.ts';
export { readSheet, writeSheet, type SheetRow } from './sheet.ts';
export { sheetOf } from './sheets/sheet-of.ts';
