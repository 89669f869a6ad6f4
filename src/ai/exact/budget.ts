import type { Meter } from './column.ts';

export const DEFAULT_LIMITS = { maxStates: 16_000_000, maxSeconds: 120, maxMegabytes: 700 };
const PROGRESS_EVERY_MS = 250;
/** Listing states stops at this share of time and memory, which leaves the rest for valuing them. */
export const LISTING_SHARE = 0.7;

export type Limit = 'states' | 'time' | 'memory' | 'stopped';

export interface SolveProgress {
  /** What the solver is doing: "Listing positions". */
  readonly stage: string;
  readonly states: number;
  /** How much of the nearest limit is used, from 0 to 1. */
  readonly used: number;
}

export interface Limits {
  readonly maxStates?: number;
  readonly maxSeconds?: number;
  /** For the solver's tables. The process takes about 150 MB more. */
  readonly maxMegabytes?: number;
  /** Asked often. On `true` the solver answers with the bounds that it has. */
  cancelled?(): boolean;
  /** Called a few times a second. */
  progress?(progress: SolveProgress): void;
}

/** What one solution may spend, and has spent. */
export class Budget implements Meter {
  bytes = 0;
  states = 0;
  stage = '';
  /** The first limit that was met. */
  limit: Limit | undefined = undefined;
  maxStates: number;
  private started = performance.now();
  private nextProgress = PROGRESS_EVERY_MS;

  constructor(private limits: Limits) {
    this.maxStates = limits.maxStates ?? DEFAULT_LIMITS.maxStates;
  }

  /** Starts the clock again, for a further question to the same tables. */
  renew(limits: Limits): void {
    this.limits = { ...this.limits, ...limits };
    this.limit = undefined;
    this.started = performance.now();
  }

  /** For another method, whose tables replace those so far. The clock runs on. */
  clear(): void {
    this.bytes = this.states = 0;
    this.limit = undefined;
  }

  /** Whether the tables may grow, if they may take this share of the time and memory. */
  hasRoom(share = 1): boolean {
    if (this.states >= this.maxStates) return this.meet('states');
    if (this.bytes >= share * this.maxBytes) return this.meet('memory');
    return this.hasTime(share);
  }

  hasTime(share = 1): boolean {
    const { limits, stage, states } = this;
    const elapsed = performance.now() - this.started;
    const time = elapsed / (1000 * (limits.maxSeconds ?? DEFAULT_LIMITS.maxSeconds));
    if (time >= share) return this.meet('time');
    if (limits.cancelled?.()) return this.meet('stopped');
    if (limits.progress && elapsed >= this.nextProgress) {
      this.nextProgress = elapsed + PROGRESS_EVERY_MS;
      const used = Math.max(time, states / this.maxStates, this.bytes / this.maxBytes);
      limits.progress({ stage, states, used: Math.min(1, used) });
    }
    return true;
  }

  private get maxBytes(): number {
    return 1e6 * (this.limits.maxMegabytes ?? DEFAULT_LIMITS.maxMegabytes);
  }

  private meet(limit: Limit): false {
    this.limit ??= limit;
    return false;
  }
}
