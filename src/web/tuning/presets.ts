import { z } from 'zod';
import { botSchema } from '../../ai/bots.ts';
import { listNames } from '../../engine/added-options.ts';
import { InputError, quote } from '../../engine/errors.ts';
import type { Game } from '../../engine/index.ts';
import { isRecord, sameData } from '../../engine/json.ts';
import { fillStoredOptions } from '../../engine/options.ts';
import { parseData, parseFormat } from '../../engine/parse.ts';
import { randomSeed } from '../../engine/rng.ts';
import { phrase, t } from '../../ui/language/words.ts';
import { notify } from '../../ui/notices.tsx';
import { occupantSchema, type Occupant } from '../session/seats.ts';
import { defineStore } from '../../ui/storage/store.ts';

const FORMAT = 'playbench-preset';
const VERSION = 1;

export const MAX_NAME = 80;

const presetSchema = z.object({
  format: z.literal(FORMAT),
  version: z.literal(VERSION),
  name: z.string().min(1).max(MAX_NAME),
  game: z.string().max(200),
  rulesVersion: z.int().min(1),
  /** Whole, as in a match file, so that a change to the game's defaults doesn't change a preset. */
  options: z.record(z.string(), z.unknown()),
  /** By seat. */
  bots: z.array(occupantSchema).max(100),
});

export type Preset = z.infer<typeof presetSchema>;

/** What a preset sets. */
export interface Tuned {
  readonly options: unknown;
  readonly bots: readonly Occupant[];
}

export const presets = defineStore({
  name: 'presets',
  noun: phrase('Preset'),
  version: 1,
  schema: presetSchema,
  merge: 'both',
  copy: (older) => ({ ...older, name: `${older.name.slice(0, MAX_NAME - 8)} (older)` }),
});

export function makePreset(game: Game, name: string, { options, bots }: Tuned): Preset {
  if (name.trim() === '') throw new InputError(t('Give the preset a name.'));
  return {
    format: FORMAT,
    version: VERSION,
    name: name.trim(),
    game: game.id,
    rulesVersion: game.rulesVersion,
    options: isRecord(options) ? options : {},
    bots: [...bots],
  };
}

export function formatPreset(preset: Preset): string {
  return `${JSON.stringify(preset, null, 2)}\n`;
}

/** Checks a file's form. `openPreset` checks it against the game. */
export function parsePreset(text: string, source: string): Preset {
  return parseFormat(presetSchema, FORMAT, VERSION, text, source);
}

export function openPreset(game: Game, preset: Preset, source: string): Tuned {
  if (preset.game !== game.id) {
    throw new InputError(
      t('{source}: it is a preset of {game}, not of {id}.', {
        source,
        game: quote(preset.game),
        id: game.id,
      }),
    );
  }
  if (preset.rulesVersion > game.rulesVersion) {
    throw new InputError(
      t('{source}: it needs a newer version of the {title} rules.', { source, title: game.title }),
    );
  }
  const bots = preset.bots.map((bot, seat) => {
    if (!bot) return null;
    const place = `${source}: bots.${seat}.settings`;
    return { ...bot, settings: parseData(botSchema(game, bot.kind), bot.settings, place) };
  });
  const { options, added } = fillStoredOptions(game, preset.options, preset.rulesVersion, source);
  // A preset is no record of play, so it may take the defaults unasked.
  if (added.length > 0)
    notify(t('Opened with the new defaults for {names}.', { names: listNames(added) }));
  return { options, bots };
}

/** Never replaces a preset: a name that is taken gets a number. Returns the name that it has. */
export async function keepPreset(preset: Preset): Promise<string> {
  const { records } = await presets.list();
  const kept = records.map(({ value }) => value).filter(({ game }) => game === preset.game);
  if (kept.some((other) => sameData(other, preset))) return preset.name;
  let { name } = preset;
  for (let number = 2; kept.some((other) => other.name === name); number++) {
    name = `${preset.name.slice(0, MAX_NAME - 6)} ${number}`;
  }
  await presets.put(randomSeed().slice(0, 12), { ...preset, name });
  return name;
}
