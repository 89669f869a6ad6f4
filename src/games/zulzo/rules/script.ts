// A script says what each line is about, and works whichever door turns out to be safe. The safe
// door is drawn afterwards, so it is uniform, and no count of what is named can point to it.
import type { Rng } from '../../../engine/index.ts';
import type { DoorClaim } from './claims.ts';
import { drafter, type Draft } from './drafts.ts';
import { allDoors, type DoorSet, type Floor } from './floor.ts';
import type { Recipe } from './options.ts';

const REWRITES = 120;
const DRAFTS_A_REWRITE = 24;

/** What each fault of a script counts, for each door at which it arises. */
const FAULTS = { rivalDoor: 200, shortcut: 100, idleBuckets: 1 };

export interface ScriptLine extends Draft {
  /** For each door that may be safe: how the traits are joined, and the doors that this leaves. */
  readonly uses: readonly { readonly type: DoorClaim['type']; readonly leaves: DoorSet }[];
}

function sizeOf(doors: DoorSet): number {
  let size = 0;
  for (let rest = doors; rest !== 0; rest &= rest - 1) size++;
  return size;
}

const isSingle = (doors: DoorSet) => (doors & (doors - 1)) === 0;

/** What is left of `doors` after each choice of up to `count` of the sets. */
function narrowings(
  sets: readonly DoorSet[],
  count: number,
  doors: DoorSet,
  out: DoorSet[] = [],
  from = 0,
) {
  if (count >= 0) out.push(doors);
  for (let index = from; index < sets.length && count > 0; index++) {
    narrowings(sets, count - 1, doors & sets[index], out, index + 1);
  }
  return out;
}

function inBucket({ sources }: Floor, index: number): boolean {
  const source = sources[index];
  return source.type === 'speaker' && source.look === 'bucket';
}

/** Counts the faults at one safe door, given the doors that one more line would leave. */
function critic(
  floor: Floor,
  depth: number,
  others: readonly ScriptLine[],
  source: number,
  safe: number,
) {
  const all = allDoors(floor);
  const leftBy = (lines: readonly ScriptLine[]) =>
    lines.reduce((doors, { uses }) => doors & uses[safe].leaves, all);
  const sets = others.map(({ uses }) => uses[safe].leaves);
  const left = leftBy(others);
  const leftInTheOpen = leftBy(others.filter((line) => !inBucket(floor, line.source)));
  const hasBuckets = floor.sources.some((_, index) => inBucket(floor, index));
  const hidden = inBucket(floor, source);
  const earlierShortcuts = narrowings(sets, depth - 1, all).filter(isSingle).length;
  const nearly = narrowings(sets, depth - 2, all);
  return (leaves: DoorSet) => {
    let shortcuts = earlierShortcuts;
    for (const doors of nearly) shortcuts += Number(isSingle(doors & leaves));
    const idle = hasBuckets && isSingle(hidden ? leftInTheOpen : leftInTheOpen & leaves);
    return (
      FAULTS.rivalDoor * (sizeOf(left & leaves) - 1) +
      FAULTS.shortcut * shortcuts +
      FAULTS.idleBuckets * Number(idle)
    );
  };
}

/** Joins a draft's traits in the better way for each door. */
function fit(draft: Draft, critics: readonly ((leaves: DoorSet) => number)[], all: DoorSet) {
  let faults = 0;
  const uses = critics.map((faultsOf, safe) => {
    let best = { type: draft.forms[0].type, leaves: all, faults: Infinity };
    for (const { type, fitting } of draft.forms) {
      const leaves = fitting & (1 << safe) ? fitting : all & ~fitting;
      const count = faultsOf(leaves);
      if (count < best.faults) best = { type, leaves, faults: count };
    }
    faults += best.faults;
    return best;
  });
  return { draft, uses, faults };
}

/**
 * Rewrites one line at a time, until every door would be the only answer and take `depth` clues to
 * find. As far as a fixed effort allows, it also makes the words of those in buckets necessary.
 */
export function writeScript(floor: Floor, recipe: Recipe, rng: Rng): ScriptLine[] | undefined {
  const draw = drafter(floor, recipe, rng);
  const slots = rng.shuffle(
    floor.sources.flatMap(({ type }, source) =>
      new Array<number>(type === 'speaker' ? recipe.lines : 1).fill(source),
    ),
  );
  const script: ScriptLine[] = [];
  let faults = Infinity;
  for (let rewrite = 0; rewrite < REWRITES && faults > 0; rewrite++) {
    const slot = script.length < slots.length ? script.length : rng.int(slots.length);
    const others = script.toSpliced(slot, 1);
    const critics = floor.doors.map((_, safe) =>
      critic(floor, recipe.depth, others, slots[slot], safe),
    );
    let best: ReturnType<typeof fit> | undefined;
    for (let count = 0; count < DRAFTS_A_REWRITE; count++) {
      const draft = draw(slots[slot], slot === 0);
      if (!draft || others.some(({ key }) => key === draft.key)) continue;
      const fitted = fit(draft, critics, allDoors(floor));
      if (fitted.faults < (best?.faults ?? Infinity)) best = fitted;
    }
    if (!best || best.faults > faults) continue;
    script[slot] = { ...best.draft, uses: best.uses };
    if (script.length === slots.length) faults = best.faults;
  }
  return faults < FAULTS.shortcut ? script : undefined;
}
