// From the moves that were seen to choices: by card or action where moves have names, else by number or cell.
import { groupedBy } from '../../grouped-by.ts';
import { isPass, type Choice, type Wording } from './wording.ts';

export interface Sighting {
  readonly wording: Wording;
  offered: number;
  taken: number;
}

/** An action with up to so many forms, such as taking 1 to 3, is a choice in each form. */
const FEW_FORMS = 12;
/** Where there is no board, so many single forms are likely a pack of cards. */
const PACK = 80;
/** Beyond this, an action's pairs of names are too many, and each name is a choice by itself. */
const FEW_NOUNS = 30;
/** Of a large board's cells, the most played are measured. */
const FAVOURITES = 6;

/** `buy gold-statue` and `buy-gold-statue` both have the verb `buy`. */
export function verbOf(names: readonly string[]): { verb: string; noun: string } {
  const [verb = '', ...rest] = names.length === 1 ? names[0].split(/[_-]/) : names;
  return { verb, noun: rest.join(names.length === 1 ? '-' : ' ') };
}

export function groupMoves(sightings: readonly Sighting[], hasBoard = true): Choice[] {
  const verbs = [...groupedBy(sightings, ({ wording }) => verbOf(wording.names).verb).values()];
  return verbs.flatMap((all) => {
    const { verb } = verbOf(all[0].wording.names);
    const groups = [...groupedBy(all, ({ wording }) => wording.names.join(' ')).values()];
    if (groups.length > 1) return byName(verb, groups);
    const { names } = all[0].wording;
    const isAlone = verbs.every((other) => other === all || isPass(other[0].wording));
    const whole =
      names.length > 0 && verbs.length > 1 ? [{ words: names, exact: false, family: '' }] : [];
    if (all.length === 1 && whole.length > 0) return whole;
    const family =
      verbs.length === 1 || !all.every(({ wording }) => wording.words[0] === verb) ? '' : verb;
    if (all.length > FEW_FORMS && !isAlone) return whole;
    return [...whole, ...byForm(all, family, hasBoard ? FEW_FORMS : PACK)];
  });
}

function byName(verb: string, groups: readonly Sighting[][]): Choice[] {
  const lists = groups.map(([{ wording }]) => wording.names);
  const leads = groups.every(([{ wording }]) => wording.label.startsWith(verb));
  const family = leads ? verb : '';
  const hasPairs = lists.some((names) => names.length > 2);
  if (!hasPairs || lists.length <= FEW_NOUNS) {
    // The verb alone would take in every other choice of its family.
    return groups.flatMap(([{ wording }, ...more]): Choice[] => {
      if (wording.names.join() !== verb) return [{ words: wording.names, exact: false, family }];
      return more.length > 0 ? [] : [{ words: wording.words, exact: true, family: '' }];
    });
  }
  const nouns = new Set(lists.flatMap((names) => names.slice(1)));
  return [...nouns].map((noun) => ({ words: [verb, noun], exact: false, family }));
}

function byForm(all: readonly Sighting[], family: string, most: number): Choice[] {
  const exactly = ({ wording }: Sighting) => ({ words: wording.words, exact: true, family });
  if (
    all.length <= most &&
    all.every(({ wording }) => wording.words.length - wording.names.length <= 1)
  )
    return all.map(exactly);
  if (all.length <= FEW_FORMS) return all.map(exactly);
  const { names } = all[0].wording;
  const parts = new Set(all.flatMap(({ wording }) => wording.words));
  const shared = [...parts].filter((word) => !names.includes(word) && /^\p{L}.* /u.test(word));
  // `{ heap, take }` is better told by heap and by amount, but a cell's row alone means little.
  const isCell = shared.every((word) => /^(x|y|q|r|row|col|column|cell|from|to) /.test(word));
  if (!isCell && shared.length <= 2 * FEW_FORMS)
    return shared.map((word) => ({ words: [...names, word], exact: false, family }));
  return all
    .toSorted((a, b) => b.taken - a.taken)
    .slice(0, FAVOURITES)
    .map(exactly);
}
