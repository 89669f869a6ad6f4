// The numbers among a game's options that belong to a choice, such as a card's cost.
import { describeFields, type Field } from '../../../engine/fields.ts';
import { capital } from '../examples.ts';
import type { Studio } from '../studio.ts';
import { verbOf } from '../table/grouping.ts';
import { isName, nameOf, type Choice } from '../table/wording.ts';

export type Knob = Field & { kind: 'number' };

const slug = (text: string) =>
  text
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1-$2')
    .toLowerCase()
    .replace(/[^\p{L}\d]+/gu, '-');

export const isCost = ({ path }: Knob) => /(^|-)(cost|price)s?(-|$)/.test(slug(path));

export class Knobs {
  private readonly fields: readonly Field[];
  readonly numbers: readonly Knob[];

  private readonly sides: readonly string[];
  private readonly rows = new Map<string, string[]>();
  private readonly owned = new Map<Choice, Knob[]>();

  /** `choices` are those that `titleOf` must tell apart. */
  constructor(
    { game, room, sets }: Studio,
    private readonly choices: readonly Choice[] = [],
  ) {
    this.sides = (sets.length > 1 && game.sides?.choices(room.plan.options)) || [];
    this.fields = describeFields(game.options, room.plan.options);
    this.numbers = this.fields.filter((field) => field.kind === 'number');
  }

  /** The path of the row that is keyed or named by the choice's last name, as `cards.fireworks` is. */
  rowOf(choice: Choice): string | undefined {
    const { side } = choice;
    const rows = this.rowsOf(choice).filter((row) => !side || row.split('.').includes(side));
    return side || this.sidesOf(choice).length === 0 ? rows.at(0) : undefined;
  }

  /** The sides that each have a row for it, if there are several. */
  sidesOf(choice: Choice): string[] {
    const keys = this.rowsOf(choice).flatMap((row) => row.split('.'));
    const sides = this.sides.filter((side) => keys.includes(side));
    return sides.length > 1 ? sides : [];
  }

  private rowsOf(choice: Choice): string[] {
    const noun = nounOf(choice);
    const rowOf = ({ path, value }: Field) => {
      const keys = path.split('.');
      const depth = keys.slice(0, -1).findIndex((key) => slug(key) === noun);
      if (depth >= 0) return keys.slice(0, depth + 1).join('.');
      const isTitle = keys.length > 1 && /^(name|id)$/.test(keys[keys.length - 1]);
      return isTitle && slug(`${value}`) === noun ? keys.slice(0, -1).join('.') : [];
    };
    const rows = this.rows.get(noun) ?? (noun ? [...new Set(this.fields.flatMap(rowOf))] : []);
    this.rows.set(noun, rows);
    return rows;
  }

  /** Those of its row, or else those such as `rushDamage` that have its name in theirs. Costs come first. */
  of(choice: Choice): Knob[] {
    const known = this.owned.get(choice);
    if (known) return known;
    const [row, noun] = [this.rowOf(choice), nounOf(choice)];
    const own = this.numbers.filter(({ path }) =>
      row ? path.startsWith(`${row}.`) : noun !== '' && `-${slug(path)}-`.includes(`-${noun}-`),
    );
    own.sort((a, b) => Number(isCost(b)) - Number(isCost(a)));
    this.owned.set(choice, own);
    return own;
  }

  costOf(choice: Choice): number | undefined {
    return this.of(choice).find(isCost)?.value;
  }

  /** As the designer wrote it: `Gold Statue` for `buy gold-statue`. A card with several uses keeps its verb. */
  titleOf(choice: Choice): string {
    const row = this.rowOf(choice);
    const title = row && this.fields.find(({ path }) => path === `${row}.name`)?.value;
    if (typeof title !== 'string' || title === '') return `“${nameOf(choice)}”`;
    const { family, side } = choice;
    const hasOtherUse = this.choices.some(
      (other) => other.family !== family && nounOf(other) === nounOf(choice),
    );
    const name = family && hasOtherUse ? `${title} (${family})` : title;
    return side ? `${capital(side)}’s ${name}` : name;
  }

  /** The names of the rows that stand beside those of these choices, but are in no move. */
  neverOffered(choices: readonly Choice[], names: readonly string[]): string[] {
    const tables = new Set(
      choices.flatMap((choice) => this.rowOf(choice)?.replace(/\.[^.]*$/, '') ?? []),
    );
    const seen = names.map((name) => `-${slug(name)}-`);
    return this.fields.flatMap(({ path, value }) => {
      const [, table = '', key = ''] = /^(.*)\.([^.]*)\.name$/.exec(path) ?? [];
      const isSeen = [key, `${value}`].some((one) =>
        seen.some((name) => name.includes(`-${slug(one)}-`)),
      );
      // A card that costs nothing and is never offered, such as a curse, is given and not chosen.
      const cost = this.numbers.find(
        (knob) => knob.path.startsWith(`${table}.${key}.`) && isCost(knob),
      );
      return tables.has(table) && !isSeen && (cost?.value ?? 0) > 0 ? `${value}` : [];
    });
  }
}

function nounOf({ words, family }: Choice): string {
  const names = words.filter(isName);
  if (names.length < words.length) return '';
  return slug(family && names.length === 1 ? verbOf(names).noun : (names.at(-1) ?? ''));
}
