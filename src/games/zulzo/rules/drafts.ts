import type { Rng } from '../../../engine/index.ts';
import { doorsWith, type DoorClaim, type Trait } from './claims.ts';
import { allDoors, type DoorSet, type Floor } from './floor.ts';
import type { Recipe } from './options.ts';
import { traitsOn } from './traits.ts';

/** What a line is about, before it is known which way round it must be said. */
export interface Draft {
  readonly source: number;
  readonly traits: readonly Trait[];
  /** Equal for two drafts that divide the doors by the same traits. */
  readonly key: number;
  /** The ways to join its traits, each with the doors that fit. */
  readonly forms: readonly { readonly type: DoorClaim['type']; readonly fitting: DoorSet }[];
}

/** Gives a random line for a source, or nothing if the draw made no sense. */
export type Drafter = (source: number, onFirstTopic: boolean) => Draft | undefined;

export function drafter(floor: Floor, recipe: Recipe, rng: Rng): Drafter {
  const all = allDoors(floor);
  const topics = recipe.topics
    .map((topic) =>
      traitsOn(floor, topic).map((family) =>
        family.map((trait) => ({ trait, set: doorsWith(floor, trait) })),
      ),
    )
    .filter((families) => families.length > 0);
  return (source, onFirstTopic) => {
    if (topics.length === 0) return undefined;
    const first = rng.pick(rng.pick(onFirstTopic ? topics[0] : rng.pick(topics)));
    const paired = rng.int(100) < recipe.pairs;
    const second = paired ? rng.pick(rng.pick(rng.pick(topics))) : first;
    const any = first.set | second.set;
    // In a pair, each trait must add something to the other.
    if (paired && (any === first.set || any === second.set)) return undefined;
    const traits = paired ? [first.trait, second.trait] : [first.trait];
    if (traits.some((trait) => trait.type === 'with' && trait.source === source)) return undefined;
    const joins = [
      { type: 'any', fitting: any },
      { type: 'all', fitting: first.set & second.set },
    ] as const;
    const forms = joins
      .slice(0, traits.length)
      .filter(({ fitting }) => fitting !== 0 && fitting !== all);
    const one = Math.min(first.set, all & ~first.set);
    const other = Math.min(second.set, all & ~second.set);
    const key = Math.min(one, other) * all + Math.max(one, other);
    return forms.length > 0 ? { source, traits, key, forms } : undefined;
  };
}
