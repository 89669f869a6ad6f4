import { cloneData, Rng } from '../../../../engine/index.ts';
import type { Move } from '../../rules/move.ts';
import { EVERYTHING } from '../../rules/quests/campaign.ts';
import { rulesOf } from '../../rules/rules.ts';
import type { View } from '../../rules/state.ts';

const rules = rulesOf({ quest: undefined, unlocked: EVERYTHING, circuits: {} });

/** A sandbox without a log of moves, so that it can run for weeks. */
export class Exhibit {
  private readonly rng = new Rng('exhibition');
  private state = rules.setup(this.rng);

  get view(): View {
    return cloneData(rules.view(this.state, 0));
  }

  /** Returns its events. A move that another window made too late is dropped. */
  play(move: Move): string[] {
    const events: string[] = [];
    if (rules.isLegal?.(this.state, 0, move))
      rules.apply(this.state, 0, move, this.rng, (event) => void events.push(event));
    return events;
  }

  startOver(): void {
    this.state = rules.setup(this.rng);
  }
}
