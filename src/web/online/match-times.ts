import { z } from 'zod';
import { defineStore, type Stopwatch } from '../../ui/index.ts';
import { phrase } from '../../ui/language/words.ts';
import { running } from '../../ui/stopwatch.ts';

const times = defineStore<Stopwatch>({
  name: 'online-times',
  noun: phrase('Time of an online match'),
  version: 1,
  schema: z.object({ milliseconds: z.number(), since: z.number().nullable() }),
  // A stopped one has seen the end. Of two that run, the earlier has seen more.
  merge(newer, older) {
    const order =
      (older.since ?? 0) - (newer.since ?? 0) || newer.milliseconds - older.milliseconds;
    return order < 0 ? older : newer;
  },
});

/**
 * A match's time as this device saw it, from its start to its end. The server sends no times, since
 * they could tell when a secret move was made. There is none for a match that was first seen over.
 */
export async function timeOf(id: string, isOver: boolean): Promise<Stopwatch | undefined> {
  const known = await times.get(id);
  if (!known && isOver) return undefined;
  const stopwatch = running(known ?? { milliseconds: 0, since: null }, !isOver);
  if (stopwatch !== known) await times.put(id, stopwatch);
  return stopwatch;
}
