import type { RngState } from './rng.ts';

const RECENT = 16;
const OLDER = 48;

export interface Snapshot<State> {
  readonly position: number;
  readonly state: State;
  readonly rng: RngState;
}

/**
 * States from which a match can be played forward. A state may grow with the match, so only so many
 * are kept: the latest, for undo, and older ones that lie further apart as the match gets longer.
 */
export class Snapshots<State> {
  private readonly kept: Snapshot<State>[] = [];

  /** `every` is how many moves lie between the latest ones. */
  constructor(readonly every: number) {}

  add(snapshot: Snapshot<State>): void {
    const { kept } = this;
    kept.push(snapshot);
    if (kept.length <= RECENT + OLDER) return;
    const gapWithout = (at: number) => kept[at + 1].position - kept[at - 1].position;
    let spared = 1;
    for (let at = 2; at < OLDER; at++) if (gapWithout(at) < gapWithout(spared)) spared = at;
    kept.splice(spared, 1);
  }

  /** The latest one at or before a position. */
  before(position: number): Snapshot<State> {
    return this.kept.findLast((one) => one.position <= position) ?? this.kept[0];
  }

  dropAfter(position: number): void {
    while (this.kept[this.kept.length - 1].position > position) this.kept.pop();
  }
}
