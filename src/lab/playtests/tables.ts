import { describeFields, type Field } from '../../engine/fields.ts';
import type { Changes } from '../../engine/changes.ts';
import type { Game } from '../../engine/game.ts';
import { isList, isRecord } from '../../engine/json.ts';
import { resolveOptions } from '../../engine/options.ts';

const MOST_SEATS = 16;
const MOST_FIELDS = 24;

const known = new WeakMap<Game, ReadonlyMap<number, Changes>>();

/** For each number of seats that the game can have: the change of options that gives it. */
export function tablesOf(game: Game): ReadonlyMap<number, Changes> {
  const tables = known.get(game) ?? findTables(game);
  known.set(game, tables);
  return tables;
}

/** Rules don't declare which option that is, so each likely one is tried. */
function findTables(game: Game): Map<number, Changes> {
  const options = resolveOptions(game);
  const usual = game.rules(options, game.rulesVersion).seats;
  const seatsWith = (changes: Changes) => {
    try {
      return game.rules(resolveOptions(game, changes), game.rulesVersion).seats;
    } catch {
      // The schema or the rules refuse this value.
      return usual;
    }
  };
  const counts = Array.from({ length: MOST_SEATS }, (_, below) => below + 1);
  const valuesOf = (field: Field): readonly unknown[] => {
    if (field.kind === 'choice') return field.choices;
    if (field.kind === 'boolean') return [!field.value];
    if (field.kind !== 'number' || field.value > MOST_SEATS) return [];
    const near = [-2, -1, 1, 2].map((step) => ({ [field.path]: field.value + step }));
    return near.some((changes) => seatsWith(changes) !== usual) ? counts : [];
  };
  const fields = describeFields(game.options, options)
    .filter(({ advanced }) => !advanced)
    .slice(0, MOST_FIELDS)
    .sort((a, b) => Number(b.kind === 'number') - Number(a.kind === 'number'));
  const shortened = Object.entries(isRecord(options) ? options : {}).flatMap(([key, list]) =>
    isList(list) && list.length === usual
      ? list.map((_, size) => ({ [key]: list.slice(0, size) }))
      : [],
  );
  const tables = new Map<number, Changes>([[usual, {}]]);
  const tried = fields.flatMap((field) =>
    valuesOf(field).map((value) => ({ [field.path]: value })),
  );
  for (const changes of [...tried, ...shortened]) {
    const seats = seatsWith(changes);
    if (!tables.has(seats)) tables.set(seats, changes);
  }
  return new Map([...tables].sort(([a], [b]) => a - b));
}
