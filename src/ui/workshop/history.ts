// Undo and redo for a text. A step holds only the part that changed, so a large draft keeps many.
import { z } from 'zod';

const MOST_STEPS = 200;
const MOST_CHARACTERS = 1_000_000;

/** Puts `text` between so many characters at the start and so many at the end. */
const stepSchema = z.object({ head: z.int().min(0), tail: z.int().min(0), text: z.string() });
type Step = z.infer<typeof stepSchema>;

export const historySchema = z.object({
  present: z.string(),
  undo: z.array(stepSchema),
  redo: z.array(stepSchema),
});

export type History = z.infer<typeof historySchema>;
export type Way = 'undo' | 'redo';

export const historyFrom = (present: string): History => ({ present, undo: [], redo: [] });

function stepBetween(from: string, to: string): Step {
  const shorter = Math.min(from.length, to.length);
  let [head, tail] = [0, 0];
  while (head < shorter && from[head] === to[head]) head++;
  while (head + tail < shorter && from.at(-1 - tail) === to.at(-1 - tail)) tail++;
  return { head, tail, text: to.slice(head, to.length - tail) };
}

/** The latest steps that fit the limits. The very latest always does. */
function trimmed(steps: readonly Step[]): Step[] {
  let characters = 0;
  const lastTooMany = steps.findLastIndex(({ text }) => {
    const isFull = characters > MOST_CHARACTERS;
    characters += text.length;
    return isFull;
  });
  return steps.slice(lastTooMany + 1).slice(-MOST_STEPS);
}

export function recorded({ present, undo }: History, next: string): History {
  return { present: next, undo: trimmed([...undo, stepBetween(next, present)]), redo: [] };
}

/** With no step that way, it is the same history. */
export function travelled(history: History, way: Way): History {
  const { present } = history;
  const step = history[way].at(-1);
  if (!step) return history;
  const next = present.slice(0, step.head) + step.text + present.slice(present.length - step.tail);
  const back = way === 'undo' ? 'redo' : 'undo';
  return {
    ...history,
    present: next,
    [way]: history[way].slice(0, -1),
    [back]: [...history[back], stepBetween(next, present)],
  };
}
