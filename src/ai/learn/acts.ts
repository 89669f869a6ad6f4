import { digest } from '../../engine/digest.ts';
import { isList, isRecord } from '../../engine/json.ts';
import type { Anchor, Layout, Reference } from './layout.ts';
import type { Names } from './names.ts';
import { isPointing, pointedAt } from './pointers.ts';
import { kindOf, makeThing, type Atom, type Thing, type Things } from './things.ts';

/** A move as the learner sees it. One that points at an item of the view is seen as that item. */
export interface Act {
  readonly thing: Thing;
  readonly kind: string;
  readonly kindHash: number;
  readonly hash: number;
  /** The places of the traits that it has in every position. */
  readonly traits: readonly number[];
  readonly anchors: readonly Anchor[];
}

interface Known {
  readonly act: Act;
  readonly pointer: { reference: Reference; list: number } | undefined;
  readonly resolved: Map<Thing, Act>;
}

const MOST_REMEMBERED = 100_000;
/** An amount has the trait "at least" for each of these that it reaches. */
const STEPS = [2, 3, 4, 6, 8, 11, 16, 24, 40, 100, 300, 1000];

export const atomName = ({ path, value }: Atom) => `${path}=${value}`;

/** The names under which a move can be tied to cells of a board: its parts, and the whole. */
export function anchorNames({ atoms, label }: Thing): string[] {
  return [`(${label})`, ...(atoms.length > 1 ? atoms.map(atomName) : [])];
}

function traitNames(thing: Thing, kind: string, { suit, rank, board }: Layout): string[] {
  const names = [`${kind}…`, `(${thing.label})`];
  const isSimple = thing.atoms.filter(({ value }) => value !== kind).length <= 1;
  for (const atom of isSimple ? [] : thing.atoms) {
    const isCards = atom.field === suit || atom.field === rank;
    const isWhole = `${atom.value}` === thing.label || atom.value === kind;
    if (!isWhole) names.push(`${isCards ? atom.field : `${kind} ${atom.path}`}=${atom.value}`);
  }
  for (const step of board ? [] : STEPS) if (thing.rank >= step) names.push(`${kind} ≥${step}`);
  return [...new Set(names)];
}

/** Of a move that picks several items: how many it picks of each, and how they group. */
function pickedTraits(kind: string, items: readonly string[]): string[] {
  const counts = new Map<string, number>();
  const each = items.map((item) => {
    counts.set(item, (counts.get(item) ?? 0) + 1);
    return `${kind} ${counts.get(item)} of ${item}`;
  });
  return [`${kind}…`, `${kind} in groups of ${[...counts.values()].sort().join()}`, ...each];
}

export class Acts {
  private readonly known = new Map<Thing, Known>();
  private readonly anchors: ReadonlyMap<string, Anchor>;

  constructor(
    private readonly layout: Layout,
    private readonly things: Things,
    private readonly traits: Names,
    private readonly watchedNames: Names,
  ) {
    this.anchors = new Map(layout.board?.anchors);
  }

  /** `watched` holds the view's values, by the places of `watchedNames`. */
  of(move: unknown, watched: readonly unknown[]): Act {
    const thing = this.things.of(move);
    const { act, pointer, resolved } = this.known.get(thing) ?? this.meet(thing);
    if (!pointer) return act;
    const { reference, list } = pointer;
    const item = pointedAt(thing, reference, watched[list]);
    if (item === undefined) return act;
    const itemThing = this.things.of(item);
    let seen = resolved.get(itemThing);
    if (seen) return seen;
    const rest = thing.atoms
      .filter((atom) => !isPointing(atom, reference) && !atom.path.includes('#'))
      .filter((atom) => atom.value !== act.kind && `${atom.value}` !== thing.label);
    const shown = isRecord(item) && reference.id ? { ...item, [reference.id]: undefined } : item;
    const whole = makeThing(
      [act.kind || undefined, rest.map((atom) => atom.value), shown],
      this.layout,
    );
    const picked =
      reference.picks && isList(item) ? item.map((one) => this.things.of(one).label) : undefined;
    seen = picked
      ? this.actOf({ ...whole, rank: NaN }, act.kind, [], pickedTraits(act.kind, picked))
      : this.actOf(whole, act.kind, act.anchors);
    if (resolved.size >= MOST_REMEMBERED) resolved.clear();
    resolved.set(itemThing, seen);
    return seen;
  }

  private meet(thing: Thing): Known {
    const { layout } = this;
    const kind = kindOf(thing, layout.suit);
    const anchors = anchorNames(thing).flatMap((name) => this.anchors.get(name) ?? []);
    const reference = layout.references.find((one) => one.kind === kind);
    const pointer = reference && { reference, list: this.watchedNames.placeOf(reference.list) };
    const known = { act: this.actOf(thing, kind, anchors), pointer, resolved: new Map() };
    if (this.known.size >= MOST_REMEMBERED) this.known.clear();
    this.known.set(thing, known);
    return known;
  }

  private actOf(
    thing: Thing,
    kind: string,
    anchors: readonly Anchor[],
    names = traitNames(thing, kind, this.layout),
  ): Act {
    const traits = names.map((name) => this.traits.placeOf(name));
    return {
      thing,
      kind,
      kindHash: digest(kind),
      hash: digest(thing.label),
      traits: traits.filter((place) => place >= 0),
      anchors,
    };
  }
}
