// Moves, and the items of a view's lists, taken apart into atoms that can be counted and compared.
import { digest } from '../../engine/digest.ts';
import { isList, isRecord } from '../../engine/json.ts';
import { Interner } from '../interner.ts';
import type { Layout } from './layout.ts';

export interface Atom {
  /** The last key on the way to it. A piece of a text or a number is `#0`, `#1`…, from the end. */
  readonly field: string;
  /** All the keys on the way to it. */
  readonly path: string;
  readonly value: string | number;
}

export interface Thing {
  readonly atoms: readonly Atom[];
  /** Its words, for people: "buy silver". */
  readonly label: string;
  /** A hash of the atom that best tells what it is, which a move shares with the item that it names. */
  readonly identity: number;
  /** A hash of its suit, or 0. */
  readonly suit: number;
  /** Its rank or amount. A word whose order is unknown counts as above every number. NaN if it has none. */
  readonly rank: number;
  /** A hash of all of it, by which a value can be seen to name a suit. */
  readonly whole: number;
}

export type Anatomy = Pick<Layout, 'suit' | 'rank' | 'radix' | 'ranks'>;

const MOST_ATOMS = 16;
const LONGEST_TEXT = 40;
const WORD_RANK = 1e9;
/** Things are forgotten at this number, since a game may make new ones without end. */
const MOST_REMEMBERED = 100_000;

/** `buy:silver` has the pieces buy and silver, `moon4` moon and 4, and `QH` Q and H. */
function piecesOf(text: string): (string | number)[] {
  const words = text.match(/\d+|\p{L}+|\p{So}/gu) ?? [];
  return words
    .flatMap((word) => (/^\p{Lu}\p{L}$|^\p{L}\p{Lu}$/u.test(word) ? [...word] : [word]))
    .map((piece) => (/^\d{1,9}$/.test(piece) ? Number(piece) : piece));
}

function collect(value: unknown, field: string, path: string, out: Atom[]): void {
  if (out.length >= MOST_ATOMS || value === undefined) return;
  if (isList(value) || isRecord(value)) {
    for (const [key, member] of Object.entries(value)) {
      collect(member, isList(value) ? field : key, path ? `${path}.${key}` : key, out);
    }
  } else if (typeof value === 'number') {
    out.push({ field, path, value });
  } else {
    const text = typeof value === 'string' ? value : JSON.stringify(value);
    if (text.length <= LONGEST_TEXT) out.push({ field, path, value: text });
  }
}

/** The atoms that are leaves of the value, without the pieces of any. */
export function leavesOf(value: unknown): Atom[] {
  const leaves: Atom[] = [];
  collect(value, '', '', leaves);
  return leaves;
}

function piecesOfLeaf({ path, value }: Atom, radix: number | undefined): Atom[] {
  const isPacked = radix && typeof value === 'number' && Number.isInteger(value) && value >= 0;
  const packed = isPacked ? [Math.floor(value / radix), value % radix] : [];
  const pieces = typeof value === 'string' ? piecesOf(value) : packed;
  if (pieces.length < 2 || pieces.length > 6) return [];
  return pieces.map((piece, place) => {
    const field = `#${pieces.length - 1 - place}`;
    return { field, path: path + field, value: piece };
  });
}

/** A card's columns describe it, and are no part of what it is called. */
export const isNaming = ({ path }: Atom) => !path.startsWith('columns.');

export function makeThing(value: unknown, { suit, rank, radix, ranks }: Anatomy): Thing {
  const leaves = leavesOf(value);
  const atoms = leaves.flatMap((leaf) => [...piecesOfLeaf(leaf, radix), leaf]);
  const suitAtom = atoms.findLast(({ field }) => field === suit);
  const [ownAtoms, ownLeaves] = [atoms.filter(isNaming), leaves.filter(isNaming)];
  const rankAtom =
    atoms.findLast(({ field }) => field === rank) ??
    ownAtoms.findLast((atom) => typeof atom.value === 'number');
  const ranked = rankAtom?.value ?? NaN;
  const named = ownAtoms.findLast((atom) => atom.field === '#0') ?? ownLeaves.at(-1);
  const isCard = suitAtom && rankAtom;
  const place = (isCard && ranks?.indexOf(ranked)) ?? -1;
  return {
    atoms,
    label: ownLeaves.map((leaf) => leaf.value).join(' '),
    identity: digest(isCard ? [suitAtom.value, ranked] : named?.value),
    suit: suitAtom ? digest(suitAtom.value) : 0,
    rank: place >= 0 ? place : typeof ranked === 'number' ? ranked : WORD_RANK,
    whole: digest(value),
  };
}

/** Takes each distinct value apart once. */
export class Things {
  private readonly known: Interner<Thing>;
  /** Cards with their columns are long, and the same objects every time. */
  private readonly fixed = new WeakMap<object, Thing>();

  constructor(anatomy: Anatomy) {
    this.known = new Interner((value) => makeThing(value, anatomy));
  }

  of(value: unknown): Thing {
    if (this.known.size > MOST_REMEMBERED) this.known.clear();
    if (typeof value !== 'object' || value === null) return this.known.of(value);
    let thing = this.fixed.get(value);
    if (thing) return thing;
    thing = this.known.of(value);
    if ('columns' in value && Object.isFrozen(value)) this.fixed.set(value, thing);
    return thing;
  }
}

/** What sort of move it is: its first word, if it has more to it, such as `buy`. */
export function kindOf({ atoms }: Thing, suit?: string): string {
  const [first] = atoms;
  if (!first) return '';
  const isWord = typeof first.value === 'string' && first.value.length > 1;
  const isVerb = isWord && first.field !== suit && !/(^|\.)\d+(#|$)/.test(first.path);
  return isVerb ? `${first.value}` : first.path.replace(/^\d+$|[.#].*/, '');
}
