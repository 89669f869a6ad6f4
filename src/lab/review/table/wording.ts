// Reads moves as words, by which they are grouped into the choices that a designer would name.
import { Encoder } from '../../../ai/learn/encoder.ts';
import type { Layout } from '../../../ai/learn/layout.ts';
import { movesToRead, viewToRead } from '../../../ai/learn/reading.ts';
import { isNaming, leavesOf, Things, type Atom, type Thing } from '../../../ai/learn/things.ts';
import { isList } from '../../../engine/json.ts';
import type { Rules, Seat } from '../../../engine/rules.ts';

export interface Wording {
  readonly words: readonly string[];
  /** The words that name something, such as an action or a card. The rest are numbers and cells. */
  readonly names: readonly string[];
  readonly label: string;
}

/** A set of moves that a designer would call one choice, such as buying a card or using a power. */
export interface Choice {
  readonly words: readonly string[];
  /** Whether a move must have just these words. Otherwise it may have more, such as a cell. */
  readonly exact: boolean;
  /** The verb that it shares with its alternatives, such as `buy`, or nothing. */
  readonly family: string;
  /** Set where each deck or fighter has its own card behind the same move. */
  readonly side?: string;
}

const PASSES =
  /^(pass|end|done|wait|skip|commit|stop|hold|stand|stay|bank|fold|finish|next|ready|none|nothing|decline|resign)([ _-]?(turn|phase|round))?$/i;

export const nameOf = ({ words, side }: Choice) => words.join(' ') + (side ? ` as ${side}` : '');

/** Doing nothing is part of the flow of a game, and never a flaw in it. */
export const isPass = ({ words }: Pick<Choice, 'words'>) =>
  words.length === 1 && PASSES.test(words[0]);

export function fits({ words, exact }: Choice, wording: Wording): boolean {
  if (!exact) return words.every((word) => wording.words.includes(word));
  return (
    words.length === wording.words.length && words.every((word, at) => word === wording.words[at])
  );
}

/** `e5` is a cell and `QH` a playing card. */
export const isName = (word: string) =>
  /^\p{L}/u.test(word) &&
  !/^\p{L}{1,2}\d+(-?\p{L}{1,2}\d+)*$|^\p{Lu}{2}$|\s(-?[\d.]+|true|false|null)$/u.test(word) &&
  !['true', 'false', 'null'].includes(word);

const split = (text: string) => text.split(/[:+/|>=@;]|,(?=\p{L})/u).filter(Boolean);

function wordingOf(words: readonly string[]): Wording {
  return { words, names: words.filter(isName), label: words.join(' ') };
}

function wordsOf(atoms: readonly Atom[]): string[] {
  const leaves = atoms.filter((atom) => isNaming(atom) && !atom.path.includes('#'));
  // A move that carries a whole card is known by the card's name.
  const title = leaves.find(({ field }) => field === 'name');
  const kept = title && leaves.length > 3 ? [...new Set([leaves[0], title])] : leaves;
  return kept.flatMap(({ field, value }) => {
    const isPlain = typeof value === 'string' && !['true', 'false', 'null'].includes(value);
    return isPlain ? split(value) : `${field} ${value}`.trim();
  });
}

export class Reader {
  private readonly things = new Things({});
  private readonly known = new WeakMap<Thing, Wording>();
  /** Finds the item of the view at which a move such as `{ slot: 2 }` points. */
  private readonly pointer: Encoder | undefined;

  constructor(
    private readonly rules: Rules,
    readonly layout: Layout | undefined,
  ) {
    if (layout?.references.length) this.pointer = new Encoder({ ...layout, features: [] });
  }

  read(state: unknown, seat: Seat, moves: readonly unknown[]): Wording[] {
    const { rules, pointer } = this;
    const plain = moves.map((move) => this.plainly(move));
    const isWhole = ({ words, names }: Wording) => words.length === names.length;
    if (!pointer || plain.every(isWhole)) return plain;
    pointer.encode(viewToRead(rules, rules.view(state, seat)), seat, movesToRead(rules, moves));
    return plain.map((wording, at) => {
      const { thing, kind } = pointer.acts[at];
      const points = pointer.layout.references.some((one) => one.kind === kind);
      if (isWhole(wording) || !points) return wording;
      const item = this.remembered(thing, () => wordsOf(thing.atoms));
      return item.names.length >= wording.names.length ? item : wording;
    });
  }

  private plainly(move: unknown): Wording {
    return this.remembered(this.things.of(move), () => {
      if (typeof move === 'string') return split(move);
      const isCode = typeof move === 'number' || isList(move);
      const text = isCode ? this.rules.notation.format(move) : '[';
      return text.startsWith('[') ? wordsOf(leavesOf(move)) : split(text);
    });
  }

  private remembered(thing: Thing, words: () => string[]): Wording {
    const wording = this.known.get(thing) ?? wordingOf(words());
    this.known.set(thing, wording);
    return wording;
  }
}
