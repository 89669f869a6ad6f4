import type { Pool } from './pool.ts';

/** Where one game's learned strategies are kept. A key stands for the options that one was learned under. */
export interface Shelf {
  /** Changes whenever the rules' code does. */
  code(): Promise<string>;
  /** The files that might serve for this key, best first. Those of other keys are a place to start from. */
  find(
    key: string,
  ): Promise<{ readonly source: string; readonly isOwn: boolean; read(): string }[]>;
  keep(key: string, text: string): Promise<void>;
}

/** How any of the lab's jobs is carried out and watched. */
export interface Control {
  /** By default, games are played on the calling thread. */
  readonly pool?: Pool;
  /** Aborting it ends the job with the results so far. */
  readonly signal?: AbortSignal;
  progress?(done: number, total: number): void;
  /** Told of work beside the job's own games, such as learning. `share` goes from 0 to 1. */
  preparing?(what: string, share: number): void;
  /** Told what a person should know, such as that a stored strategy was stale. */
  note?(text: string): void;
}

/** The commands and the browser keep what they learn. A program holds it in its plans. */
export interface KeepingControl extends Control {
  readonly shelf?: Shelf;
}
