import { InputError, quote } from '../errors.ts';
import { columnKey, type Columns } from './columns.ts';

/** Exports guard against formulas with an apostrophe, which is not part of the text. */
const unguarded = (cell: string | undefined) =>
  cell?.replace(/^'(?='*\s*[=+\-@])/, '') || undefined;

/** As Japanese and Chinese keyboards type digits and signs. */
const FULL_WIDTH = /[！-～]/g;

const plainNumber = (text: string) =>
  text
    .replace(/\s/g, '')
    .replace('−', '-')
    .replace(FULL_WIDTH, (sign) => sign.normalize('NFKC'));

/** Such as 1,234 or 1.234, whose mark may be a decimal one or may group thousands. */
export const THOUSANDS = /^[+-]?[1-9]\d{0,2}([.,])\d{3}$/;

/** One row of a spreadsheet. Its errors name the file, the row and the column. */
export class SheetRow {
  constructor(
    readonly place: string,
    private readonly cells: ReadonlyMap<string, string>,
  ) {}

  /** The cell's text, or `undefined` if it is blank or there is no such column. */
  text(column: string): string | undefined {
    return unguarded(this.cells.get(columnKey(column)));
  }

  /** Takes a decimal point or comma, and a percent sign. */
  number(column: string): number | undefined {
    const text = this.text(column);
    if (text === undefined) return undefined;
    const plain = plainNumber(text);
    if (THOUSANDS.exec(plain)?.[1] === ',') throw this.error(column, ambiguous(plain));
    const value = numberOf(plain);
    if (value === undefined) throw this.error(column, `${quote(text)} is not a number.`);
    return value;
  }

  error(column: string, cause: string): InputError {
    return new InputError(`${this.place}, ${column}: ${cause}`);
  }
}

function numberOf(plain: string): number | undefined {
  const parts = /^([+-]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[+-]?\d{1,2})?)(%?)$/i.exec(plain);
  return parts ? Number(parts[1].replace(',', '.')) / (parts[2] ? 100 : 1) : undefined;
}

/** Such as 007, 2 3, 1E2 or sixteen digits: more likely a code or a list than an amount. */
const CODE = /^0\d|\d\s+(?!\d{3}\b)\d|^\d+e\d|\d{16}/i;

function ambiguous(number: string, why = ''): string {
  const whole = number.replace(/[.,]/, '');
  return `${quote(number)} could be a decimal or thousands${why}. Write ${whole}, or ${number}0 for the decimal.`;
}

/** What the rows of one file share. */
export interface Table {
  readonly columns: Columns;
  /** Whether it was written where a point may group thousands. */
  hasDecimalCommas(): boolean;
}

const NO_CELLS = new Map<string, string>();

/** A row of a file. It keeps only the cells that it has, however many headings there are. */
export class FileRow extends SheetRow {
  constructor(
    place: string,
    /** Its index among the file's rows. */
    readonly line: number,
    private readonly texts: readonly string[],
    private readonly table: Table,
  ) {
    super(place, NO_CELLS);
  }

  /** The headings of its cells that are not blank. */
  get filled(): string[] {
    return this.texts.flatMap((text, at) => (text === '' ? [] : [this.table.columns.names[at]]));
  }

  /** Its cells by column, where no type is known: whatever is surely a number is one. */
  get values(): (string | number | undefined)[] {
    return this.texts.map((cell) => {
      const plain = plainNumber(cell);
      const mark = THOUSANDS.exec(plain)?.[1];
      const isUnsure = mark === ',' || (mark === '.' && this.table.hasDecimalCommas());
      return (isUnsure || CODE.test(cell) ? undefined : numberOf(plain)) ?? unguarded(cell);
    });
  }

  /** Columns that share a name are a fault only where they are read, and disagree. */
  override text(column: string): string | undefined {
    const { columns } = this.table;
    const indexes = columns.find(column);
    const cell = (at: number) => this.texts.at(at) ?? '';
    const other = indexes.find((at) => cell(at) !== cell(indexes[0]));
    if (other === undefined) return indexes.length > 0 ? unguarded(cell(indexes[0])) : undefined;
    const [one, two] = [indexes[0], other].map(
      (at) => `${quote(columns.names[at])} has ${quote(cell(at))}`,
    );
    throw this.error(column, `the column comes twice: ${one}, and ${two}. Rename one of them.`);
  }

  override number(column: string): number | undefined {
    const plain = plainNumber(this.text(column) ?? '');
    if (THOUSANDS.exec(plain)?.[1] === '.' && this.table.hasDecimalCommas()) {
      throw this.error(column, ambiguous(plain, ', since this sheet seems to use decimal commas'));
    }
    return super.number(column);
  }
}
