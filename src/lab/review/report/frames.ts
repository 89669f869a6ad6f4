// A replay as text, position by position, for a page that has neither the rules nor the game's own view.
import type { Game } from '../../../engine/game.ts';
import { isList, isRecord } from '../../../engine/json.ts';
import { fromMatchFile } from '../../../engine/match-file.ts';
import type { Replay } from '../format.ts';

export interface Frames {
  /** Each distinct line once. */
  readonly lines: string[];
  /** The number of moves before the first frame. */
  readonly from: number;
  /** By position: what led to it, and the places of its lines. */
  readonly frames: { readonly move: string; readonly lines: number[] }[];
}

/** Of a long game, so many positions on each side of the one that matters are kept. */
const REACH = 250;
const MOST_LINES = 120;

export function framesOf(game: Game, { match: file, at }: Replay): Frames {
  const match = fromMatchFile(game, file);
  const { rules, length } = match;
  const places = new Map<string, number>();
  const placeOf = (line: string) => places.get(line) ?? places.set(line, places.size).size - 1;
  const from = Math.max(0, at - REACH);
  const frames: Frames['frames'] = [];
  for (let position = from; position <= Math.min(length, at + REACH); position++) {
    match.jump(position);
    const view = match.view('spectator');
    const { outcome } = match;
    const lines = (rules.describe?.(view).split('\n') ?? linesOf('', view)).slice(0, MOST_LINES);
    const scores = outcome?.scores.map((score) => Number(score.toFixed(2))).join(' to ');
    const entry = position > 0 ? match.log[position - 1] : undefined;
    const move = entry
      ? `Player ${entry.seat + 1}, in seat ${entry.seat}: ${spoken(rules.notation.format(entry.move))}`
      : 'The start';
    frames.push({
      move: outcome ? `${move}. It ends ${scores} (${outcome.reason}).` : move,
      lines: lines.map(placeOf),
    });
  }
  return { lines: [...places.keys()], from, frames };
}

/** `{"type":"buy","card":"inn"}` reads as `buy inn`. */
const spoken = (text: string) =>
  text.startsWith('{')
    ? text
        .replace(/"[^"]*":(?=")/g, '')
        .replace(/[{}",:]+/g, ' ')
        .trim()
    : text;

const isFlat = (value: unknown) => typeof value !== 'object' || value === null;
const wordOf = (value: unknown) =>
  value === null || value === '' ? '·' : typeof value === 'string' ? value : JSON.stringify(value);

function linesOf(name: string, value: unknown): string[] {
  const label = name && `${name}: `;
  const under = (lines: string[]) => (name ? [name, ...lines.map((line) => `  ${line}`)] : lines);
  if (isList(value)) {
    const rows = gridOf(name, value);
    if (rows) {
      const width = Math.max(...rows.flat().map((cell) => wordOf(cell).length));
      return under(rows.map((row) => row.map((cell) => wordOf(cell).padStart(width)).join(' ')));
    }
    if (value.every(isFlat)) return [label + (value.map(wordOf).join(', ') || 'none')];
    return value.flatMap((item, place) => linesOf(`${name} ${place + 1}`.trim(), item));
  }
  if (!isRecord(value)) return value === undefined ? [] : [label + wordOf(value)];
  const members = Object.entries(value);
  if (name && members.length <= 4 && members.every(([, member]) => isFlat(member)))
    return [label + members.map(([key, member]) => `${key} ${wordOf(member)}`).join(', ')];
  return under(members.flatMap(([key, member]) => linesOf(key, member)));
}

function gridOf(name: string, list: readonly unknown[]): unknown[][] | undefined {
  if (!/board|cells|grid|squares|tiles|rows/i.test(name) || list.length < 3) return undefined;
  if (list.every(isList)) return list.flat().every(isFlat) ? [...list] : undefined;
  const side = Math.sqrt(list.length);
  if (!Number.isInteger(side) || !list.every(isFlat)) return undefined;
  return Array.from({ length: side }, (_, row) => list.slice(row * side, (row + 1) * side));
}
