/** Emoji come with or without a mark that asks for colour, which nobody can see. */
const UNSEEN = /[\s\p{Cf}\p{Variation_Selector}]/gu;
/** Signs that make one column differ from another, as in `Damage+` and `Damage %`. */
const SIGN = /[\p{S}#%&@]|[-*!?]$/u;

/** A heading as it is written, but for case and spaces. */
export const spellingOf = (name: string) =>
  name.normalize('NFKC').toLowerCase().replace(UNSEEN, '');

/** The letters and digits of a name. */
export const columnKey = (name: string) => spellingOf(name).replace(/[^\p{L}\p{N}\p{M}]/gu, '');

/**
 * Finds a sheet's columns by name. A heading that is spelt as asked comes first. Failing that,
 * punctuation doesn't count, unless it is what the name is about.
 */
export class Columns {
  private readonly found = new Map<string, readonly number[]>();

  constructor(readonly names: readonly string[]) {}

  /** The indexes of the columns that a name may mean. */
  find(name: string): readonly number[] {
    const known = this.found.get(name);
    if (known) return known;
    const alike = (keyOf: (name: string) => string) => {
      const key = keyOf(name);
      return key === '' ? [] : [...this.names.keys()].filter((at) => keyOf(this.names[at]) === key);
    };
    const spelt = alike(spellingOf);
    const indexes = spelt.length > 0 || SIGN.test(name) ? spelt : alike(columnKey);
    this.found.set(name, indexes);
    return indexes;
  }
}
