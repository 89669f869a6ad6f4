// The one driver of quests and tutorials. It knows names and numbers, and nothing of the game.

export type Condition =
  | {
      readonly value: string;
      readonly atLeast?: number;
      readonly atMost?: number;
      readonly seconds?: number;
    }
  | { readonly event: string; readonly times: number };

export interface Goal {
  readonly requires: readonly Condition[];
  /** Any one of these fails it. */
  readonly fails?: readonly Condition[];
  readonly timeLimit?: number;
}

/** For each condition: how often its event came, or for how many milliseconds it has held (-1 if it doesn't). */
export interface Progress {
  status: 'running' | 'done' | 'failed';
  milliseconds: number;
  readonly requires: number[];
  readonly fails: number[];
}

export interface Observation {
  value(name: string): number;
  readonly events: readonly string[];
  /** Since the last observation. */
  readonly milliseconds: number;
}

export function begin({ requires, fails = [] }: Goal): Progress {
  const start = (condition: Condition) => ('event' in condition ? 0 : -1);
  return {
    status: 'running',
    milliseconds: 0,
    requires: requires.map(start),
    fails: fails.map(start),
  };
}

export function holds(condition: Condition, count: number): boolean {
  return count >= ('event' in condition ? condition.times : (condition.seconds ?? 0) * 1000);
}

function count(conditions: readonly Condition[], counts: number[], seen: Observation): boolean[] {
  return conditions.map((condition, index) => {
    if ('event' in condition) {
      counts[index] += seen.events.filter((event) => event === condition.event).length;
    } else {
      const { atLeast = -Infinity, atMost = Infinity } = condition;
      const value = seen.value(condition.value);
      counts[index] =
        value >= atLeast && value <= atMost ? Math.max(0, counts[index]) + seen.milliseconds : -1;
    }
    return holds(condition, counts[index]);
  });
}

/** A quest needs `all` of its requirements at once, and a tutorial `any`. A failure comes first. */
export function observe(
  goal: Goal,
  needs: 'all' | 'any',
  progress: Progress,
  seen: Observation,
): void {
  if (progress.status !== 'running') return;
  progress.milliseconds += seen.milliseconds;
  const met = count(goal.requires, progress.requires, seen);
  if (count(goal.fails ?? [], progress.fails, seen).includes(true)) progress.status = 'failed';
  else if (needs === 'all' ? !met.includes(false) : met.includes(true)) progress.status = 'done';
  else if (progress.milliseconds >= (goal.timeLimit ?? Infinity) * 1000) progress.status = 'failed';
}
