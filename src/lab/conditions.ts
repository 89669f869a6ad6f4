// Names what a result was played under: the rules that were changed, and how each bot was set.
import { z } from 'zod';
import type { BotSpec } from '../ai/bot-spec.ts';
import { parseBot } from '../ai/bots.ts';
import { digestText } from '../engine/digest.ts';
import type { Game } from '../engine/game.ts';
import { isList, isRecord, sameData } from '../engine/json.ts';
import { resolveOptions } from '../engine/options.ts';
import type { Plan } from './plan.ts';
import { valueText } from './statistics/figures.ts';

export const STANDARD = 'standard';
export const ALL_MATCHUPS = 'all matchups';
const MOST_CHANGES = 24;
const LONGEST_VALUE = 60;

export const conditionsSchema = z.object({
  /** `standard`, or such as `health=12; boardDamage=3`. */
  rules: z.string(),
  /** Each bot's name, with the settings that the name doesn't give. */
  bots: z.array(z.string()),
});

export type Conditions = z.infer<typeof conditionsSchema>;

/** What a study varies is left out, since its cells name that. */
export function conditionsOf(game: Game, plan: Plan, varied: readonly string[] = []): Conditions {
  const paired = plan.matchups && game.sides ? [game.sides.option] : [];
  const rules = [
    ...changedRules(game, plan.options, plan.rulesVersion, [...varied, ...paired]),
    ...(plan.matchups ? [ALL_MATCHUPS] : []),
    ...(plan.moves.length > 0 ? [`opening ${shortened(plan.moves.join(' '))}`] : []),
  ];
  return { rules: rulesText(rules), bots: plan.bots.map((bot) => botText(game, bot)) };
}

/** Different changes have different texts, however many there are. */
export function rulesText(changes: readonly string[]): string {
  if (changes.length <= MOST_CHANGES) return changes.join('; ') || STANDARD;
  const rest = changes.slice(MOST_CHANGES);
  return `${changes.slice(0, MOST_CHANGES).join('; ')}; ${rest.length} more ${markOf(rest)}`;
}

/** The fewest settings, such as `level=vault` and `health=12`, that give these options. */
export function changedRules(
  game: Game,
  options: unknown,
  rulesVersion: number,
  leftOut: readonly string[] = [],
): string[] {
  const isNamed = (path: string) => !leftOut.some((key) => `${path}.`.startsWith(`${key}.`));
  const [fewest] = startsOf(game)
    .map(({ level, usual }) => [
      ...(level === undefined ? [] : [['level', level] as const]),
      ...differences(usual, options, ''),
    ])
    .sort((a, b) => a.length - b.length);
  return [
    ...(rulesVersion === game.rulesVersion ? [] : [`rules version ${rulesVersion}`]),
    ...fewest.filter(([path]) => isNamed(path)).map(settingText),
  ];
}

/** The settings that turn one set of options into another. */
export function settingsBetween(before: unknown, after: unknown): string[] {
  return differences(before, after, '').map(settingText);
}

const starts = new WeakMap<Game, { level?: string; usual: unknown }[]>();

/** The default options, then each level's. */
function startsOf(game: Game) {
  const all =
    starts.get(game) ??
    [undefined, ...(game.levels ?? []).map(({ id }) => id)].map((level) => ({
      level,
      usual: resolveOptions(game, {}, level),
    }));
  starts.set(game, all);
  return all;
}

/** `normal`, or `normal (greed=0, ramp.first=77)`. */
export function botText(game: Game, bot: BotSpec): string {
  const [stem] = bot.name.split(' (');
  const changes = differences(settingsOf(game, stem), bot.settings, '').map(settingText);
  return changes.length > 0 ? `${stem} (${changes.join(', ')})` : bot.name;
}

function settingsOf(game: Game, name: string): unknown {
  try {
    return parseBot(game, name).settings;
  } catch {
    // An imported bot may have any name, and then all its settings are its own.
    return {};
  }
}

type Setting = readonly [path: string, value: unknown];

const isFlatList = (value: unknown): value is (string | number | boolean)[] =>
  isList(value) && value.every((item) => typeof item !== 'object');

function differences(usual: unknown, value: unknown, path: string): Setting[] {
  if (sameData(usual, value)) return [];
  const within = (key: string | number) => (path ? `${path}.${key}` : `${key}`);
  if (isRecord(usual) && isRecord(value)) {
    const keys = Object.keys({ ...usual, ...value });
    return keys.flatMap((key) => differences(usual[key], value[key], within(key)));
  }
  const isShort = isFlatList(value) && value.join().length <= LONGEST_VALUE;
  if (isList(usual) && isList(value) && usual.length === value.length && !isShort)
    return value.flatMap((item, index) => differences(usual[index], item, within(index)));
  return [[path || 'settings', value]];
}

function settingText([path, value]: Setting): string {
  return `${path}=${shortened(isFlatList(value) ? value.join() : valueText(value))}`;
}

/** Content such as a map is too long to print, but must still be told from another. */
function shortened(text: string): string {
  const isFit = text.length <= LONGEST_VALUE && !/\p{Cc}/u.test(text);
  return isFit ? text : `${text.slice(0, 30).replace(/\p{Cc}/gu, ' ')}… ${markOf(text)}`;
}

const markOf = (value: unknown) => `#${digestText(value).slice(0, 8)}`;
