import { resolveOptions, type Game } from '../../engine/index.ts';
import { isRecord, sameData } from '../../engine/json.ts';

export function changedOptions(game: Game, options: unknown): Record<string, unknown> {
  const defaults = resolveOptions(game);
  if (!isRecord(options) || !isRecord(defaults)) return {};
  const entries = Object.entries(options);
  return Object.fromEntries(entries.filter(([key, value]) => !sameData(value, defaults[key])));
}
