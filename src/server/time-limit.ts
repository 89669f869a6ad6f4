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
