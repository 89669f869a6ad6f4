import { InputError, type Rng } from '../../../engine/index.ts';
import { byEntity, ENTITIES, type EntityId } from '../content/entities.ts';
import { TUTORIALS } from '../content/tutorials.ts';
import { editsOf, type Circuits } from './grid/circuit.ts';
import { REFUSALS } from '../content/refusals.ts';
import { editedAll } from './grid/edit.ts';
import { bareLayout, type Layout } from './grid/layout.ts';
import { assemble, type Machine } from './machine.ts';
import { formatEdit } from './move.ts';
import { begin, type Progress } from './quests/driver.ts';
import type { Unlocks } from './quests/quest.ts';
import { newWorld, type World } from './world/world.ts';

export interface History {
  undo: Layout[];
  redo: Layout[];
  /** The setting that the last edit changed. One pull of a slider is undone as a whole. */
  adjusting: string | null;
}

export interface State {
  world: World;
  readonly machines: Record<EntityId, Machine>;
  readonly histories: Record<EntityId, History>;
  open: EntityId | null;
  /** The quest's test, while it runs and after it has ended. */
  trial: Progress | null;
  readonly tutorials: Progress[];
  readonly seed: number;
  /** The state of the generator of garbage. */
  noise: number;
}

export interface View extends Pick<State, 'world' | 'machines' | 'open' | 'trial'> {
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** The ids of the tutorials that are complete. */
  readonly learned: readonly string[];
}

export function paletteOf(entity: EntityId, { modules }: Unlocks): string[] {
  return ENTITIES[entity].palette.filter((type) => modules.includes(type));
}

/** An entity's grid with its circuit on it. Throws an `InputError` if that doesn't fit. */
export function layoutWith(
  circuits: Circuits,
  entity: EntityId,
  unlocked: Unlocks,
  source: string,
): Layout {
  const circuit = circuits[entity];
  const edits = circuit ? editsOf(circuit) : [];
  const result = editedAll(bareLayout(entity, unlocked.tiles), edits, paletteOf(entity, unlocked));
  if (!('refusal' in result)) return result;
  throw new InputError(
    `${source}: ${entity}: ${formatEdit(result.edit)}: ${REFUSALS[result.refusal].en}`,
  );
}

export function newState(unlocked: Unlocks, circuits: Circuits, rng: Rng): State {
  const seed = rng.bits();
  return {
    world: newWorld(),
    machines: byEntity((id) => assemble(layoutWith(circuits, id, unlocked, 'circuits'))),
    histories: byEntity(() => ({ undo: [], redo: [], adjusting: null })),
    open: null,
    trial: null,
    tutorials: TUTORIALS.map(begin),
    seed,
    noise: seed,
  };
}

export function viewOf({ world, machines, open, trial, histories, tutorials }: State): View {
  return {
    world,
    machines,
    open,
    trial,
    canUndo: open !== null && histories[open].undo.length > 0,
    canRedo: open !== null && histories[open].redo.length > 0,
    learned: TUTORIALS.filter((_, index) => tutorials[index].status === 'done').map(({ id }) => id),
  };
}
