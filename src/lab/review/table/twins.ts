// Two choices are twins if games go just the same with their names exchanged. Luck and a bot's
// habits would otherwise give them different figures.
import { isList, isRecord, sameData } from '../../../engine/json.ts';
import { Rng } from '../../../engine/rng.ts';
import type { Rules } from '../../../engine/rules.ts';
import { listMoves } from '../../../engine/turns.ts';
import type { Trail } from '../../play-games.ts';
import type { Table } from './table.ts';
import { fits, isName, type Choice, type Wording } from './wording.ts';

export interface Played {
  readonly deal: number;
  readonly trail: Trail;
  readonly made: Wording[];
}

type Pair = readonly [string, string];
/** What must be exchanged besides the moves: nothing, the pieces as they were dealt, or the rows of a sheet. */
const WAYS = ['moves', 'state', 'options'] as const;
const GAMES = { least: 8, most: 40 };

export function findTwins(table: Table, choices: readonly Choice[], played: readonly Played[]) {
  const twins = choices.map((_, place) => place);
  const uses = choices.map((choice) =>
    played.filter(({ made }) => made.some((wording) => fits(choice, wording))),
  );
  choices.forEach((choice, place) => {
    const first = choices.slice(0, place).findIndex((other, earlier) => {
      const pair = twins[earlier] === earlier && differingWords(other, choice);
      const games = [earlier, place].flatMap((one) => uses[one].slice(0, GAMES.most / 2));
      if (!pair || games.length < GAMES.least) return false;
      return WAYS.some((way) => {
        const exchange = exchanger(table, pair, way);
        return games.every((game) => goesTheSame(table, game, exchange));
      });
    });
    if (first >= 0) twins[place] = first;
  });
  return twins;
}

function differingWords(one: Choice, other: Choice): Pair | undefined {
  if (one.words.length !== other.words.length) return undefined;
  const pairs = one.words.flatMap((word, at): Pair[] =>
    word === other.words[at] ? [] : [[word, other.words[at]]],
  );
  return pairs.length === 1 && pairs[0].every(isName) ? pairs[0] : undefined;
}

function swapped(value: unknown, pair: Pair): unknown {
  if (isList(value)) return value.map((item) => swapped(item, pair));
  const swap = (text: string) =>
    text.replace(/[^:+/|>=@;,]+/g, (word) =>
      pair.includes(word) ? pair[1 - pair.indexOf(word)] : word,
    );
  if (typeof value === 'string') return swap(value);
  if (!isRecord(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, member]) => [swap(key), swapped(member, pair)]),
  );
}

/** The same rows, with these two in each other's places. */
function reordered(value: unknown, pair: Pair): unknown {
  if (!isRecord(value)) return value;
  const hasBoth = pair.every((key) => Object.hasOwn(value, key));
  const keyAt = (key: string) =>
    hasBoth && pair.includes(key) ? pair[1 - pair.indexOf(key)] : key;
  return Object.fromEntries(
    Object.keys(value).map((key) => [keyAt(key), reordered(value[keyAt(key)], pair)]),
  );
}

function exchanger(table: Table, pair: Pair, way: (typeof WAYS)[number]) {
  const built = new Map<unknown, Rules>();
  return {
    pair,
    start(rng: Rng) {
      const { options, rules: own } = table.set;
      if (way === 'options' && !built.has(options))
        built.set(options, table.rulesUnder(reordered(options, pair)));
      const rules = built.get(options) ?? own;
      const state = rules.setup(rng);
      return { rules, state: way === 'state' ? swapped(state, pair) : state };
    },
  };
}

function goesTheSame(
  table: Table,
  { deal, trail, made }: Played,
  exchange: ReturnType<typeof exchanger>,
) {
  table.begin(deal);
  const { rules, reader } = table.set;
  const [rng, otherRng] = [new Rng(table.seed), new Rng(table.seed)];
  const state = rules.setup(rng);
  // Rules may throw at a state that they could never have reached, which only shows that it is not the same.
  try {
    const other = exchange.start(otherRng);
    for (const [at, { seat, move }] of trail.entries()) {
      const twin = swapped(move, exchange.pair);
      if (other.rules.outcome(other.state) || !other.rules.actors(other.state).includes(seat))
        return false;
      const legal = listMoves(other.rules, other.state, seat);
      if (!legal.some((one) => sameData(one, twin))) return false;
      // A move that is only a number is the same after the exchange, and must then have come to mean the other.
      const { words } = made[at];
      if (words.some((word) => exchange.pair.includes(word))) {
        const [read] = reader.read(other.state, seat, [twin]);
        if (!sameData(read.words, swapped(words, exchange.pair))) return false;
      }
      if (legal.length !== listMoves(rules, state, seat).length) return false;
      rules.apply(state, seat, move, rng);
      other.rules.apply(other.state, seat, twin, otherRng);
    }
    return sameData(signature(rules, state), signature(other.rules, other.state));
  } catch {
    return false;
  }
}

/** All of an ending that doesn't depend on what things are called. */
function signature(rules: Rules, state: unknown) {
  const numbers = JSON.stringify([state, rules.view(state, 0)]).match(/-?\d+(\.\d+)?/g) ?? [];
  return [rules.outcome(state)?.scores, numbers.sort()];
}
