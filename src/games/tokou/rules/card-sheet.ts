// The card table as a spreadsheet: a row for each card of each fighter.
import { InputError, readSheet, writeSheet, type SheetRow } from '../../../engine/index.ts';
import { cardSchema, cardTableSchema, EFFECTS, MAX_FIGHTERS, nameSchema } from './designs.ts';
import type { Card, CardTable, Effect } from './designs.ts';
import { SLOTS, titleOf, type Slot } from './kinds.ts';

const headingOf = (effect: Effect) => effect[0].toUpperCase() + effect.slice(1);

const REQUIRED = ['Fighter', 'Card', 'Name', 'Cost', 'Damage'];
const COLUMNS = ['Fighter', 'Card', 'Name', 'Cost', ...EFFECTS.map(headingOf)];
const SWITCHES: readonly string[] = ['pierce', 'stun'];
const YES = /^(yes|y|true|x)$/i;
const NO = /^(no|n|false)$/i;
/** Accounting formats show zero as a dash. */
const DASH = /^[-–—]$/;

const wordsOf = (text: string) =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu) ?? [];
const keyOf = (text: string) => wordsOf(text).join('');

interface Draft {
  readonly name: string;
  readonly cards: Map<Slot, Card>;
}

export function readCardSheet(text: string, source: string): CardTable {
  const { columns, rows } = readSheet(text, source, ['Fighter']);
  checkColumns(columns, source);
  if (rows.length === 0) throw new InputError(`${source}: there are no cards below the heading.`);
  const fighters = new Map<string, Draft>();
  let name: string | undefined;
  for (const row of rows) {
    // Merged cells leave the name on a fighter's first row only.
    name = row.text('Fighter') === undefined && name ? name : nameIn(row, 'Fighter');
    const id = wordsOf(name).join('-');
    if (id === '') throw row.error('Fighter', 'the name needs a letter or a digit.');
    const fighter = fighters.get(id) ?? { name, cards: new Map<Slot, Card>() };
    const slot = slotIn(row);
    if (fighter.cards.has(slot)) throw row.error('Card', `${name} already has a ${titleOf(slot)}.`);
    fighter.cards.set(slot, cardIn(row));
    if (fighters.set(id, fighter).size > MAX_FIGHTERS) {
      throw row.error('Fighter', `the limit is ${MAX_FIGHTERS} fighters.`);
    }
  }
  const table = Array.from(fighters, ([id, fighter]) => [id, completed(fighter, source)]);
  return cardTableSchema.parse(Object.fromEntries(table));
}

export function writeCardSheet(table: CardTable): string {
  const rows = Object.values(table).flatMap((fighter) =>
    SLOTS.map((slot) => {
      const card = fighter[slot];
      const effects = EFFECTS.map((effect) => card[effect] || undefined);
      return [fighter.name, titleOf(slot), card.name, card.cost, ...effects];
    }),
  );
  return writeSheet([COLUMNS, ...rows]);
}

/** A designer's own columns are ignored, unless one may be a misspelt effect. */
function checkColumns(columns: readonly string[], source: string): void {
  const given = columns.map(keyOf);
  const missing = COLUMNS.filter((column) => !given.includes(keyOf(column)));
  const required = missing.find((column) => REQUIRED.includes(column));
  if (required) throw new InputError(`${source}: the heading has no column ${required}.`);
  const known = [...COLUMNS, 'Notes'].map(keyOf);
  const stranger = columns.find((column) => !known.includes(keyOf(column)));
  if (stranger === undefined || missing.length === 0) return;
  const advice = `Rename it Notes, or add what is missing: ${missing.join(', ')}.`;
  throw new InputError(`${source}: the column ${JSON.stringify(stranger)} is not known. ${advice}`);
}

function nameIn(row: SheetRow, column: string): string {
  const name = row.text(column)?.replace(/\s+/g, ' ').normalize();
  if (name === undefined) throw row.error(column, 'it is blank.');
  if (nameSchema.safeParse(name).success) return name;
  throw row.error(column, `a name has at most ${nameSchema.maxLength} characters.`);
}

function slotIn(row: SheetRow): Slot {
  const key = keyOf(row.text('Card') ?? '');
  const slot = SLOTS.find((one) => one === key);
  if (slot) return slot;
  throw row.error('Card', `it must be one of ${SLOTS.map(titleOf).join(', ')}.`);
}

function cardIn(row: SheetRow): Card {
  if (row.text('Cost') === undefined) throw row.error('Cost', 'it is blank. A free card costs 0.');
  const effects = EFFECTS.map((effect) => [effect, amountIn(row, effect, headingOf(effect))]);
  const card = { name: nameIn(row, 'Name'), cost: amountIn(row, 'cost', 'Cost') };
  return cardSchema.parse({ ...card, ...Object.fromEntries(effects) });
}

function amountIn(row: SheetRow, field: Effect | 'cost', column: string): number {
  const text = row.text(column);
  if (text === undefined || DASH.test(text)) return 0;
  if (SWITCHES.includes(field) && (YES.test(text) || NO.test(text))) return Number(YES.test(text));
  const amount = row.number(column) ?? 0;
  const schema = field === 'cost' ? cardSchema.shape.cost : cardSchema.shape[field].unwrap();
  if (schema.safeParse(amount).success) return Math.abs(amount);
  throw row.error(column, `${amount} is not a whole number from 0 to ${schema.maxValue}.`);
}

function completed({ name, cards }: Draft, source: string) {
  const missing = SLOTS.filter((slot) => !cards.has(slot)).map(titleOf);
  if (missing.length > 0) throw new InputError(`${source}: ${name} has no ${missing.join(', ')}.`);
  return { name, ...Object.fromEntries(cards) };
}
