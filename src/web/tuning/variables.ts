// What a designer can change in a game and in a bot, and how far it is from the standard.
import { botSchema, changeBot, parseBot } from '../../ai/bots.ts';
import type { BotSpec } from '../../ai/bot-spec.ts';
import { applyChanges } from '../../engine/changes.ts';
import { resolveOptions } from '../../engine/index.ts';
import { describeFields } from '../../engine/fields.ts';
import type { Changes, Game } from '../../engine/index.ts';
import type { Field } from '../../engine/fields.ts';
import { isRecord } from '../../engine/json.ts';
import { sidesOf } from '../../engine/options.ts';
import type { Presentation } from '../../ui/index.ts';

/** Every rule variable. Sides are plain text to the schema, so their choices are added here. */
export function ruleFields(presentation: Presentation, options: unknown): Field[] {
  const { game } = presentation;
  const sides = game.sides?.choices(options) ?? [];
  return describeFields(game.options, options).map((field) => {
    const [key, seat] = field.path.split('.');
    if (key !== game.sides?.option || field.kind !== 'text' || sides.length === 0) return field;
    return { ...field, kind: 'choice', label: presentation.seatName(Number(seat)), choices: sides };
  });
}

export function botFields(game: Game, bot: BotSpec): Field[] {
  return describeFields(botSchema(game, bot.kind), bot.settings);
}

/** Throws an `InputError` if the schema refuses the changes, or whatever the rules throw. */
export function changeRules(game: Game, options: unknown, changes: Changes): unknown {
  const changed = applyChanges(game.options, options, changes, 'option');
  game.rules(changed, game.rulesVersion);
  return changed;
}

/** A new card table may lack a fighter that was chosen. Its seat then takes one that is there. */
export function withKnownSides(game: Game, options: unknown, changes: Changes): Changes {
  if (!game.sides || !isRecord(options)) return changes;
  const choices = game.sides.choices({ ...options, ...changes });
  const sides = sidesOf(game, options).map((side, seat) =>
    choices.includes(side) ? side : choices[seat % choices.length],
  );
  return choices.length > 0 ? { ...changes, [game.sides.option]: sides } : changes;
}

/** The fields whose values are not those of the baseline. */
export function changedFields(fields: readonly Field[], baseline: readonly Field[]): Field[] {
  const values = new Map(baseline.map(({ path, value }) => [path, value]));
  return fields.filter(({ path, value }) => values.get(path) !== value);
}

/** The options that are not the game's own. */
export function ruleChanges(game: Game, options: unknown): Field[] {
  const standard = describeFields(game.options, resolveOptions(game));
  return changedFields(describeFields(game.options, options), standard);
}

/** `health=12, boardDamage=3`, or the first few of many. */
export function changesText(changed: readonly Field[], most = 3): string {
  const named = changed.slice(0, most).map(({ path, value }) => `${path}=${value}`.slice(0, 60));
  const rest = changed.length - named.length;
  return named.join(', ') + (rest > 0 ? ` and ${rest} more` : '');
}

/** The bot that a tuned one was made from: `normal` for `normal (greed=0)`. */
export function originalOf(game: Game, bot: BotSpec): BotSpec {
  try {
    return parseBot(game, bot.name.split(' (')[0]);
  } catch {
    // An imported bot may have any name.
    return bot;
  }
}

/** Changes a bot, and names it so that no result passes it off as the original. */
export function tuneBot(game: Game, bot: BotSpec, changes: Changes): BotSpec {
  const tuned = changeBot(game, bot, changes);
  const { iterations } = isRecord(tuned.settings) ? tuned.settings : {};
  const namedByBudget = /^mcts:\d+( |$)/.test(bot.name) && typeof iterations === 'number';
  const original = namedByBudget ? parseBot(game, `mcts:${iterations}`) : originalOf(game, bot);
  const changed = changedFields(botFields(game, tuned), botFields(game, original));
  const stem = original.name.split(' (')[0].slice(0, 100);
  if (changed.length === 0) return { ...tuned, name: stem };
  return { ...tuned, name: `${stem} (${changed.length === 1 ? changesText(changed) : 'tuned'})` };
}
