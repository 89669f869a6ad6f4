import { createContext, Script } from 'node:vm';
import { isRecord } from '../engine/json.ts';

/** Code was stopped where it stood, so whatever it was changing can't be trusted. */
export class Overrun extends Error {
  override name = 'Overrun';

  /** `stalled`: the process was paused or starved, and the code may be innocent. */
  constructor(readonly stalled: boolean) {
    super('The time limit was reached.');
  }
}

const slot: { call?: () => void } = {};
const context = createContext(slot);
const script = new Script('call()');

/** Runs synchronous code, and stops it at the limit. This is a stopwatch, not a sandbox. */
export function withinSeconds<T>(seconds: number, call: () => T): T {
  const results: T[] = [];
  const before = process.cpuUsage();
  slot.call = () => results.push(call());
  try {
    script.runInContext(context, { timeout: Math.ceil(seconds * 1000), displayErrors: false });
    return results[0];
  } catch (error) {
    if (!isRecord(error) || error.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    const { user, system } = process.cpuUsage(before);
    throw new Overrun((user + system) / 1e6 < seconds / 10);
  } finally {
    slot.call = undefined;
  }
}

/** A try that got this share of its limit in processor time has had its chance. */
const FAIR_SHARE = 0.8;
const MOST_SLOWDOWN = 60;

/**
 * Turns a limit by the clock into one of processor time, for work that can be done again. `attempt`
 * throws an `Overrun` at the limit that it is given, and gets a longer one if it was short of a core.
 */
export function inProcessorSeconds<T>(seconds: number, attempt: (limit: number) => T): T {
  const longest = seconds * MOST_SLOWDOWN;
  for (let limit = seconds; ;) {
    const before = process.cpuUsage();
    try {
      return attempt(limit);
    } catch (error) {
      if (!(error instanceof Overrun)) throw error;
      const { user, system } = process.cpuUsage(before);
      const share = (user + system) / 1e6 / seconds;
      if (share >= FAIR_SHARE || limit === longest) throw new Overrun(share < FAIR_SHARE);
      limit = Math.min(longest, limit * Math.min(4, 1 / share));
    }
  }
}

/** Calls go on joining a running timer for this share of their limit. */
const SHARED_SPAN = 0.05;

interface Waiting {
  readonly seconds: number;
  run(): void;
  reject(error: unknown): void;
}

const waiting: Waiting[] = [];

/** `withinSeconds` starts a thread, which costs more than a move. Calls that come together share one. */
export function soonWithinSeconds<T>(seconds: number, call: () => T): Promise<T> {
  return new Promise((resolve, reject) => {
    if (waiting.length === 0) setImmediate(runWaiting);
    waiting.push({ seconds, run: () => resolve(call()), reject });
  });
}

function runWaiting(): void {
  while (waiting.length > 0) {
    const { seconds } = waiting[0];
    let current: Waiting | undefined;
    try {
      withinSeconds(seconds * (1 + SHARED_SPAN), () => {
        const lastStart = performance.now() + seconds * SHARED_SPAN * 1000;
        do {
          current = waiting.shift();
          current?.run();
        } while (waiting.at(0)?.seconds === seconds && performance.now() < lastStart);
      });
    } catch (error) {
      current?.reject(error);
    }
  }
}
