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

/** The nearest that a condition has come to holding. */
export interface Reached {
  /** The latest of the values nearest to its range. An event has none. */
  value: number | null;
  /** The highest that its count has been. */
  count: number;
}

/** For each condition: how often its event came, or for how many milliseconds it has held (-1 if it doesn't). */
export interface Progress {
  status: 'running' | 'done' | 'failed';
  milliseconds: number;
  readonly requires: number[];
  readonly fails: number[];
  readonly reached: { readonly requires: Reached[]; readonly fails: Reached[] };
}

export interface Observation {
  value(name: string): number;
  readonly events: readonly string[];
  /** Since the last observation. */
  readonly milliseconds: number;
}

export function begin({ requires, fails = [] }: Goal): Progress {
  const start = (condition: Condition) => ('event' in condition ? 0 : -1);
  const nothing = (condition: Condition) => ({ value: null, count: start(condition) });
  return {
    status: 'running',
    milliseconds: 0,
    requires: requires.map(start),
    fails: fails.map(start),
    reached: { requires: requires.map(nothing), fails: fails.map(nothing) },
  };
}

export function holds(condition: Condition, count: number): boolean {
  return count >= ('event' in condition ? condition.times : (condition.seconds ?? 0) * 1000);
}

/** How far a value lies outside a range. */
export function gapTo({ atLeast = -Infinity, atMost = Infinity }, value: number): number {
  return Math.max(0, atLeast - value, value - atMost);
}

function count(
  goal: Goal,
  list: 'requires' | 'fails',
  progress: Progress,
  seen: Observation,
): boolean[] {
  const counts = progress[list];
  return (goal[list] ?? []).map((condition, index) => {
    const reached = progress.reached[list][index];
    if ('event' in condition) {
      counts[index] += seen.events.filter((event) => event === condition.event).length;
    } else {
      const value = seen.value(condition.value);
      const gap = gapTo(condition, value);
      counts[index] = gap === 0 ? Math.max(0, counts[index]) + seen.milliseconds : -1;
      if (gap <= (reached.value === null ? Infinity : gapTo(condition, reached.value)))
        reached.value = value;
    }
    reached.count = Math.max(reached.count, counts[index]);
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
  const met = count(goal, 'requires', progress, seen);
  if (count(goal, 'fails', progress, seen).includes(true)) progress.status = 'failed';
  else if (needs === 'all' ? !met.includes(false) : met.includes(true)) progress.status = 'done';
  else if (progress.milliseconds >= (goal.timeLimit ?? Infinity) * 1000) progress.status = 'failed';
}
