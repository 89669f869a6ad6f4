import { availableParallelism } from 'node:os';
import { built } from '../../bench/parts/built.ts';
import type * as Threads from '../../src/cli/thread-pool.ts';
import type * as Lab from '../../src/lab/index.ts';

export const lab = await built<typeof Lab>('lab/index');

const { ThreadPool } = await built<typeof Threads>('cli/thread-pool');
/** `WORKERS=1` leaves the other cores free. It changes no result. */
export const pool = new ThreadPool(Number(process.env.WORKERS ?? availableParallelism()), 120);
