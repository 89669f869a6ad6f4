// A solved strategy as a person would use it: "with a jack, bet one time in three".
import type { Advice } from '../../ai/exact/answer.ts';
import { viewToRead } from '../../ai/learn/reading.ts';
import { isList, isRecord } from '../../engine/json.ts';
import type { Rules } from '../../engine/rules.ts';
import { groupedBy } from '../grouped-by.ts';
import { listed } from '../statistics/figures.ts';

const NUMBERS = 'zero one two three four five six seven eight nine ten'.split(' ');
/** A move that is rarer than this is left out, and a fraction this close is taken. */
const RARE = 0.005;
const LONGEST_DESCRIPTION = 90;
const MOST_COMPARISONS = 500_000;

export interface Maxim {
  readonly text: string;
  /** That of its commonest situation. */
  readonly frequency: number;
  readonly hasRanges?: boolean;
}

type Fields = ReadonlyMap<string, unknown>;
type Row = Advice & { readonly fields: Fields };

/** `one time in three`, if a small fraction is close. */
function fractionText(probability: number): string | undefined {
  for (let times = 2; times < NUMBERS.length; times++) {
    const count = Math.round(probability * times);
    if (count > 0 && count < times && Math.abs(count / times - probability) < RARE) {
      return `${NUMBERS[count]} ${count === 1 ? 'time' : 'times'} in ${NUMBERS[times]}`;
    }
  }
  return undefined;
}

/** One seat's advice, the most frequent first. Situations that differ by one number share a sentence. */
export function maxims(advice: readonly Advice[], rules: Rules): Maxim[] {
  const described = advice.map(({ view }) => rules.describe?.(view) ?? '');
  const fits = (text: string) => text && text.length <= LONGEST_DESCRIPTION && !text.includes('\n');
  if (described.every(fits) && new Set(described).size === advice.length) {
    return advice.map((one, at) => ({
      text: `With ${described[at]}, ${playText(one)}.`,
      frequency: one.frequency,
    }));
  }
  const read = advice.map(({ view }) => viewToRead(rules, view));
  const isEnough =
    !rules.features || new Set(read.map((one) => JSON.stringify(one))).size === advice.length;
  const rows = advice.map((one, at) => ({
    ...one,
    fields: new Map(fieldsOf(isEnough ? read[at] : one.view, '')),
  }));
  const telling = tellingFields(rows);
  const counters = telling.filter((name) =>
    rows.every(({ fields }) => Number.isInteger(fields.get(name))),
  );
  const ways = [undefined, ...counters].map((counter) => sentences(rows, telling, counter));
  // Ranges are harder to read, so they must at least halve the text.
  const cost = (way: (typeof ways)[number]) =>
    way.reduce((sum, { parts }) => sum + parts, 0) * (way === ways[0] ? 1 : 2);
  const shortest = ways.reduce((best, way) => (cost(way) < cost(best) ? way : best));
  return shortest.sort((a, b) => b.frequency - a.frequency);
}

/** The fields that differ, less those that the others imply. */
function tellingFields(rows: readonly Row[]): string[] {
  const kinds = (names: readonly string[]) =>
    new Set(rows.map(({ fields }) => names.map((name) => valueText(fields.get(name))).join('\n')))
      .size;
  const all = [...new Set(rows.flatMap(({ fields }) => [...fields.keys()]))];
  let telling = all.filter((name) => kinds([name]) > 1);
  if (rows.length * telling.length ** 2 > MOST_COMPARISONS) return telling;
  const situations = kinds(telling);
  for (const name of telling.slice()) {
    const others = telling.filter((other) => other !== name);
    if (kinds(others) === situations) telling = others;
  }
  return telling;
}

function sentences(rows: readonly Row[], names: readonly string[], counter: string | undefined) {
  const others = names.filter((name) => name !== counter);
  const situationOf = ({ fields }: Row) =>
    listed(
      others.filter((name) => fields.has(name)).map((name) => fieldText(name, fields.get(name))),
    );
  return [...groupedBy(rows, situationOf)].flatMap(([situation, group]) => {
    const sentence = (play: string) =>
      situation ? `With ${situation}, ${play}.` : `${play[0].toUpperCase()}${play.slice(1)}.`;
    const frequency = group.reduce((most, row) => Math.max(most, row.frequency), 0);
    if (counter === undefined) {
      return group.map((row) => ({
        text: sentence(playText(row)),
        frequency: row.frequency,
        parts: 1,
      }));
    }
    const runs = runsOf(group, counter);
    const plays = [...groupedBy(runs, ({ play }) => play)].map(([play, same]) => {
      const ranges = same.map(({ from, to }) => (from === to ? `${from}` : `${from} to ${to}`));
      return `${play} at ${counter} ${listed(ranges)}`;
    });
    return { text: sentence(plays.join('; ')), frequency, hasRanges: true, parts: runs.length };
  });
}

/** A run covers only numbers that were all seen with the same play. */
function runsOf(rows: readonly Row[], counter: string) {
  const numbered = rows.map((row) => ({
    at: Number(row.fields.get(counter)),
    play: playText(row),
  }));
  const runs: { from: number; to: number; play: string }[] = [];
  for (const { at, play } of numbered.sort((a, b) => a.at - b.at)) {
    const last = runs.at(-1);
    if (last?.play === play && last.to === at - 1) last.to = at;
    else runs.push({ from: at, to: at, play });
  }
  return runs;
}

function playText({ moves }: Advice): string {
  const [usual, ...others] = moves.toSorted((a, b) => b.probability - a.probability);
  const rarer = others.filter(({ probability }) => probability >= RARE);
  // `bet` is an order as it stands, and `3` or `e4` is not.
  const order = (move: string) => (/^\p{Ll}{3,}\b/u.test(move) ? move : `play ${move}`);
  if (rarer.length === 0) return order(usual.move);
  if (rarer.length > 1 && rarer.every((one) => usual.probability - one.probability < RARE)) {
    const made = moves.filter((one) => one === usual || rarer.includes(one));
    return `pick evenly among ${listed(made.map(({ move }) => move))}`;
  }
  const inFractions = rarer.every(({ probability }) => fractionText(probability));
  const parts = rarer.map(({ move, probability }) => {
    const percent = `${Math.round(100 * probability)}% of the time`;
    return `${order(move)} ${inFractions ? fractionText(probability) : percent}`;
  });
  return `${parts.join(', ')}, and else ${order(usual.move)}`;
}

function fieldsOf(value: unknown, name: string): [string, unknown][] {
  if (!isRecord(value)) return [[name || 'view', value]];
  return Object.entries(value).flatMap(([key, part]) =>
    fieldsOf(part, name ? `${name}.${key}` : key),
  );
}

function fieldText(name: string, value: unknown): string {
  return value === null || (isList(value) && value.length === 0)
    ? `no ${name}`
    : `${name} ${valueText(value)}`;
}

function valueText(value: unknown): string {
  if (isList(value)) return `[${value.map(valueText).join(' ')}]`;
  if (value === null || value === undefined) return '-';
  if (isRecord(value) && 'columns' in value) return valueText(value.card);
  return typeof value === 'string' ? value : JSON.stringify(value);
}
