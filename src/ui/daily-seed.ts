const PREFIX = 'daily-';

/** A seed that everyone shares for a day, such as `daily-2027-01-31`. The day is that of UTC. */
export function dailySeed(): string {
  return `${PREFIX}${new Date().toISOString().slice(0, 10)}`;
}

export const isDailySeed = (seed: string) => seed.startsWith(PREFIX);
