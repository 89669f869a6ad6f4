// One cell, read and written by its column's type.
import type { z } from 'zod';
import { InputError, quote } from '../errors.ts';
import { shapeOf, type Shape } from '../fields.ts';
import { isList, isRecord } from '../json.ts';
import { spellingOf } from './columns.ts';
import { SheetRow } from './row.ts';

/** With the words that Excel saves for TRUE and FALSE in other languages. */
const YES = /^(yes|y|x|true|1|ja|wahr|oui|vrai|s[ií]|verdadero|[✓✔☑✅])$/u;
const NO = /^(no|n|false|0|nein|falsch|non|faux|falso|[-–—☐])$/u;

export type CellReader = (row: SheetRow, heading: string) => unknown;

/** Gives a cell's checked value. A fault names the file, the row and the column. */
export function cellReader(schema: z.ZodType): CellReader {
  const branches = branchesOf(shapeOf(schema));
  return (row, heading) => {
    const text = row.text(heading);
    if (text === undefined) {
      const blank = schema.safeParse(undefined);
      if (blank.success) return blank.data;
      if (schema.safeParse(null).success) return null;
      throw row.error(heading, 'it is blank. Fill it in, or give the column a default.');
    }
    const faults: InputError[] = [];
    for (const shape of branches) {
      try {
        const result = schema.safeParse(typed(row, heading, text, shape));
        if (result.success) return result.data;
        const cause = result.error.issues[0].message.replace(/^Invalid (input|option): /, '');
        throw row.error(heading, `${quote(text)} doesn't fit. ${sentence(cause)}`);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        faults.push(error);
      }
    }
    throw faults[0];
  };
}

const sentence = (text: string) =>
  text.charAt(0).toUpperCase() + text.slice(1).replace(/\.?$/, '.');

/** The types that a column may have. Text comes last, since any cell passes for it. */
export function branchesOf(shape: Shape): Shape[] {
  const union = shape.anyOf ?? shape.oneOf;
  const types = isList(shape.type) ? shape.type.map((type) => ({ ...shape, type })) : undefined;
  const all = isList(union) ? union.filter(isRecord).flatMap(branchesOf) : (types ?? [shape]);
  const typed = all.filter(({ type }) => type !== 'null' || all.length === 1);
  if (shape.type === undefined && isList(shape.enum)) {
    return ['number', 'string'].map((type) => ({ ...shape, type }));
  }
  return typed.sort((a, b) => Number(a.type === 'string') - Number(b.type === 'string'));
}

function typed(row: SheetRow, heading: string, text: string, shape: Shape): unknown {
  if (shape.type === 'number' || shape.type === 'integer') return row.number(heading);
  const spelling = spellingOf(text);
  if (shape.type === 'boolean') {
    if (YES.test(spelling) || NO.test(spelling)) return YES.test(spelling);
    throw row.error(heading, `${quote(text)} is neither yes nor no.`);
  }
  if (shape.type === 'array') {
    const [item] = branchesOf(isRecord(shape.items) ? shape.items : {});
    const parts = text.split(text.includes(';') ? ';' : /[,\n]/).map((part) => part.trim());
    return parts
      .filter((part) => part !== '')
      .map((part) => typed(new OneCell(row.place, part), heading, part, item));
  }
  const choices = isList(shape.enum) ? shape.enum : [shape.const];
  const isMeant = (choice: unknown) =>
    typeof choice === 'string' && spellingOf(choice) === spelling;
  return choices.includes(text) ? text : (choices.find(isMeant) ?? text);
}

/** What a person typed into a table's cell, as a sheet's cell would be read. The schema must still check it. */
export function typedValue(text: string, shape: Shape): unknown {
  if (text === '') return undefined;
  for (const branch of branchesOf(shape)) {
    try {
      return typed(new OneCell('', text), '', text, branch);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
  return text;
}

/** Text from elsewhere, such as one item of a list, which is read as if it were the whole cell. */
class OneCell extends SheetRow {
  constructor(
    place: string,
    private readonly cell: string,
  ) {
    super(place, new Map());
  }

  override text(): string {
    return this.cell;
  }
}

/** A value as `cellReader` takes it back. */
export function cellText(value: unknown, decimalMark = '.'): string {
  if (isList(value)) {
    const items = value.map((item) => cellText(item));
    return items.some((item) => item.includes(',')) ? `${items.join('; ')};` : items.join(', ');
  }
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value !== 'number') return typeof value === 'string' ? value : '';
  // With three decimals, 1,125 could be read as thousands.
  const digits = decimalMark === ',' ? `${value}`.replace(/\.\d{3}$/, '$&0') : `${value}`;
  return digits.replace('.', decimalMark);
}
