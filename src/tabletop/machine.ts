import type { Deed } from './actions/deed.ts';
import { Lister } from './actions/lister.ts';
import { Performer } from './actions/performer.ts';
import { Uses } from './actions/uses.ts';
import { Runner, type Course } from './flow/runner.ts';
import type { Kit } from './kit.ts';
import type { Inventory } from './parts/inventory.ts';
import type { Stage } from './stage.ts';

/** One set of declarations, ready to be played. */
export interface Machine {
  readonly stage: Stage;
  readonly inventory: Inventory;
  readonly deeds: readonly Deed[];
  readonly course: Course;
  readonly lister: Lister;
  readonly uses: Uses;
  readonly performer: Performer;
  readonly runner: Runner;
}

export function assemble({ stage, inventory, agenda, deeds }: Kit, course: Course): Machine {
  stage.isDeclared = true;
  const lister = new Lister(stage, deeds);
  const uses = new Uses(stage, inventory, deeds);
  const performer = new Performer(stage, inventory, agenda, lister, uses);
  const runner = new Runner(stage, inventory, agenda, deeds, performer, course);
  return { stage, inventory, deeds, course, lister, uses, performer, runner };
}
