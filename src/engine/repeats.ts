// A real-time match makes the same move tick after tick, so its file writes `t1*600`.
import { InputError } from './errors.ts';

const REPEAT = /^(.+)\*(\d+)$/;

export const isPacked = (turns: readonly string[]): boolean =>
  turns.some((turn) => REPEAT.test(turn));

export function packRepeats(turns: readonly string[]): string[] {
  const packed: string[] = [];
  for (let start = 0, end = 0; start < turns.length; start = end) {
    const turn = turns[start];
    while (turns[end] === turn) end++;
    // A move that looks like a repeat gets a count of its own.
    packed.push(end - start > 1 || REPEAT.test(turn) ? `${turn}*${end - start}` : turn);
  }
  return packed;
}

export function unpackRepeats(packed: readonly string[], limit: number, source: string): string[] {
  const turns: string[] = [];
  for (const text of packed) {
    const [, turn = text, count = '1'] = REPEAT.exec(text) ?? [];
    if (turns.length + Number(count) > limit) {
      throw new InputError(`${source}: moves: more than the limit of ${limit}.`);
    }
    for (let left = Number(count); left > 0; left--) turns.push(turn);
  }
  return turns;
}
