// The options that are best shown as tables: those that are kept in a file, and hold flat rows by id.
import {
  branchOf,
  inWords,
  leaf,
  memberShape,
  shapeOf,
  textOf,
  boundOf,
} from '../../engine/fields.ts';
import type { Field, Shape } from '../../engine/fields.ts';
import type { Game, OptionFile } from '../../engine/index.ts';
import { isList, isRecord, sameData } from '../../engine/json.ts';
import { branchesOf } from '../../engine/sheets/cells.ts';

export type Rows = Readonly<Record<string, Readonly<Record<string, unknown>>>>;

export interface Column {
  readonly key: string;
  readonly label: string;
  readonly shape: Shape;
  readonly kind: 'number' | 'boolean' | 'choice' | 'text';
  readonly choices: readonly string[];
  /** Whether a cell can be without a value, and with no default in its place. */
  readonly mayBeBlank: boolean;
}

export interface Table {
  readonly key: string;
  readonly label: string;
  readonly file: OptionFile;
  readonly rows: Rows;
  /** Without the name, which heads each row. */
  readonly columns: readonly Column[];
}

const isCell = (value: unknown): boolean =>
  isList(value) ? value.every(isCell) : !isRecord(value);

/** A path can't name a row with a dot in its id. */
const isRows = (value: unknown): value is Rows =>
  isRecord(value) &&
  Object.entries(value).every(
    ([id, row]) => !id.includes('.') && isRecord(row) && Object.values(row).every(isCell),
  );

export function tablesOf(game: Game, options: unknown): Table[] {
  return Object.entries(game.files ?? {}).flatMap(([key, file]) => {
    const rows = isRecord(options) ? options[key] : undefined;
    if (!isRows(rows) || Object.keys(rows).length === 0) return [];
    const shape = branchOf(memberShape(shapeOf(game.options), options, key) ?? {}, rows);
    const { properties, required } = isRecord(shape.additionalProperties)
      ? shape.additionalProperties
      : {};
    if (shape.opaque === true || !isRecord(properties)) return [];
    const columns = Object.entries(properties).flatMap(([name, member]) => {
      if (name === 'name' || !isRecord(member) || member.opaque === true) return [];
      return [columnOf(name, member, isList(required) && required.includes(name))];
    });
    return [{ key, label: textOf(shape.title) ?? inWords(key), file, rows, columns }];
  });
}

function columnOf(key: string, shape: Shape, isRequired: boolean): Column {
  const branches = branchesOf(shape);
  const only = branches.length === 1 ? branches[0] : {};
  const choices = only.type === 'string' && isList(only.enum) ? only.enum.map(String) : [];
  const isNumber = only.type === 'number' || only.type === 'integer';
  const other = only.type === 'boolean' ? 'boolean' : choices.length > 0 ? 'choice' : 'text';
  return {
    ...{ key, shape, choices },
    label: textOf(shape.title) ?? inWords(key),
    kind: isNumber ? 'number' : other,
    mayBeBlank: !isRequired && !('default' in shape),
  };
}

export const rowName = (rows: Rows, id: string) => textOf(rows[id].name) ?? id;

export const rowOf = (rows: Rows, id: string) => (Object.hasOwn(rows, id) ? rows[id] : undefined);

/** How many cells are not as in the baseline. A row that only one of them has counts once. */
export function changeCount(rows: Rows, baseline: Rows): number {
  return Object.keys({ ...baseline, ...rows }).reduce((sum, id) => {
    const [now, was] = [rowOf(rows, id), rowOf(baseline, id)];
    if (!now || !was) return sum + 1;
    const keys = Object.keys({ ...was, ...now });
    return sum + keys.filter((key) => !sameData(now[key], was[key])).length;
  }, 0);
}

/** A cell as a field, with the least value that it could have. */
export function leastField({ key, label }: Table, id: string, column: Column): Field {
  const [shape] = branchesOf(column.shape);
  const least = {
    number: boundOf(shape.minimum) ?? 0,
    boolean: false,
    choice: column.choices[0],
    text: '',
  };
  const place = { path: `${key}.${id}.${column.key}`, groups: [label, inWords(id)] };
  return leaf({ ...place, label: column.label, advanced: true }, shape, least[column.kind])[0];
}

/** Blank cells are not among a game's fields, since they have no value. They can still be varied. */
export function blankFields(table: Table): Field[] {
  return Object.entries(table.rows).flatMap(([id, row]) =>
    table.columns
      .filter(({ key }) => row[key] === undefined || row[key] === null)
      .map((column) => leastField(table, id, column)),
  );
}
