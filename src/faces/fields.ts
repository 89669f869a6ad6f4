// A game's pieces with their columns read, and the look laid over them.
import { seatColour } from './themes.ts';
import { digest } from '../engine/digest.ts';
import { InputError, quote } from '../engine/errors.ts';
import { columnKey } from '../engine/sheets/columns.ts';
import type { CardFields } from '../tabletop/look.ts';
import { PALETTE, parseColour } from './colour.ts';
import { cellsOf, columnReader } from './columns.ts';
import { isGiven } from './design.ts';
import { lookUp, standardIcon, type FindIcon } from './icons/find.ts';
import type { CheckedLook } from './read-look.ts';
import { COPIES, type Stock, type StockPiece } from './stock.ts';

export interface ReadPiece extends StockPiece {
  readonly card: CardFields;
  /** All that its face says, and four letters and digits that change with that. */
  readonly said: string;
  readonly version: string;
}

const byWord = <Value>(table: Readonly<Record<string, Value>> = {}) =>
  new Map(Object.entries(table).map(([word, value]) => [word.toLowerCase(), value]));

export function iconsOf({ icons }: CheckedLook): FindIcon {
  const own = byWord(icons);
  return (word) => {
    const icon = lookUp(own, word) ?? word;
    if (typeof icon === 'string') return standardIcon(icon);
    return { body: icon.path, colour: icon.colour ?? '#c9ccd6' };
  };
}

/** Where a word's icon would give the wrong idea of a whole card's colour. */
const GROUNDS = byWord({ wood: '#2f7a4d', grass: '#93b84a', shell: '#c98420', storm: '#5a55a3' });

/** A colour for each word, which is its natural one if it has one. No two share until the palette runs out. */
function spread(words: readonly string[], natural: (word: string) => string | undefined) {
  const colours = new Map<string, string>();
  const used = new Set<string>();
  for (const word of new Set(words)) {
    if (PALETTE.every((colour) => used.has(colour))) used.clear();
    const start = (digest(word) >>> 0) % PALETTE.length;
    const choices = [natural(word), ...PALETTE.slice(start), ...PALETTE].filter(isGiven);
    const [colour] = choices.filter((one) => !used.has(one));
    colours.set(word, colour);
    used.add(colour);
  }
  return colours;
}

export function readPieces({ pieces }: Stock, look: CheckedLook): ReadPiece[] {
  const icon = iconsOf(look);
  const own = byWord(look.colours);
  return [...new Set(pieces.map(({ deck }) => deck))].flatMap((name) => {
    const deck = pieces.filter((piece) => piece.deck === name);
    const read = columnReader(deck, look, icon);
    const cards = deck.map((piece) => {
      const changes = look.cards?.[piece.id];
      return { ...read(piece), ...(typeof changes === 'object' ? changes : {}) };
    });
    const groupOf = ({ colour, suit, type }: CardFields) => colour ?? suit ?? type;
    const groups = spread(
      cards.map(groupOf).filter(isGiven),
      (word) => parseColour(word) ?? lookUp(GROUNDS, word) ?? icon(word)?.colour,
    );
    // All names take part, so that giving one card a colour leaves the others theirs.
    const loners = spread(
      cards.map((card) => card.name),
      () => undefined,
    );
    return deck.map((piece, at) => {
      const card = cards[at];
      const { seat, shape } = piece;
      const words = [card.colour, card.name, piece.id, card.suit, card.type].filter(isGiven);
      const colour = [
        lookUp(own, card.colour ?? '') ?? parseColour(card.colour ?? ''),
        ...words.map((word) => lookUp(own, word)),
        seat === undefined ? undefined : seatColour(look.theme, seat),
        groups.get(groupOf(card) ?? ''),
        shape === 'card' ? undefined : icon(card.name)?.colour,
        loners.get(card.name),
      ].find(isGiven);
      // An author's own face may show any column that the rules read.
      const isOwn = look.face !== undefined || typeof look.cards?.[piece.id] === 'function';
      const shown = Object.entries({
        ...(isOwn && piece.fields),
        ...card,
        stats: Object.entries(card.stats ?? {}).sort(),
      });
      const said = shown.filter(([key, value]) => isGiven(value) && !COPIES.includes(key)).sort();
      const version = (digest(JSON.stringify(said)) >>> 0)
        .toString(36)
        .padStart(4, '0')
        .slice(-4)
        .toUpperCase();
      return { ...piece, version, said: JSON.stringify(said), card: { ...card, colour } };
    });
  });
}

/** Refuses a look that names a card or a column that the game lacks. */
export function checkNames(
  { pieces }: Stock,
  { cards = {}, columns = {}, source }: CheckedLook,
): void {
  const ids = pieces.map(({ id }) => id);
  const stray = Object.keys(cards).find((id) => !ids.includes(id));
  if (stray !== undefined) {
    throw new InputError(
      `${source}: cards: no card has the id ${quote(stray)}. The ids are ${ids.slice(0, 40).join(', ')}.`,
    );
  }
  const headings = [...new Set(pieces.flatMap((piece) => Object.keys(cellsOf(piece))))];
  for (const [field, names] of Object.entries(columns)) {
    const lost = [names]
      .flat()
      .find((name) => name && !headings.map(columnKey).includes(columnKey(name)));
    if (!lost) continue;
    throw new InputError(
      `${source}: columns.${field}: there is no column ${quote(lost)}. There are ${headings.join(', ')}.`,
    );
  }
}
