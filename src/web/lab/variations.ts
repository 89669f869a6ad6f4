// What a sweep or a search can vary, and the values that are worth trying first.
import { applyChanges } from '../../engine/changes.ts';
import { digest } from '../../engine/digest.ts';
import { Rng, type Changes, type Game } from '../../engine/index.ts';
import { Stepper } from '../../engine/stepper.ts';
import { describeFields, type Field } from '../../engine/fields.ts';

/** A sweep takes a `list` of values, and a search a `range`. */
export type Spread = 'list' | 'range';

const FACTORS = [0.5, 0.75, 1, 1.25, 2];
/** The page waits for these trials, so they are few. */
const MOST_TRIED = 8;
const GLIMPSE = { seeds: ['a', 'b'], moves: 200 };

export function suggestedValues(field: Field, spread: Spread): string {
  switch (field.kind) {
    case 'boolean':
      return 'false, true';
    case 'choice':
      return field.choices.join(', ');
    case 'text':
      return field.value;
    case 'number': {
      const values = around(field);
      return spread === 'list' ? values.join(', ') : `${values[0]}..${values.at(-1)}`;
    }
  }
}

function around(field: Field & { kind: 'number' }): number[] {
  const { value, integer, min = -Infinity, max = Infinity } = field;
  const isSmall = integer ? Math.abs(value) < 5 : value === 0;
  const step = integer ? 1 : 0.25;
  const wanted = FACTORS.map((factor, at) => (isSmall ? value + (at - 2) * step : value * factor));
  const allowed = wanted
    .map((one) => (integer ? Math.round(one) : Number(one.toPrecision(3))))
    .map((one) => Math.min(max, Math.max(min, one)));
  return [...new Set(allowed)].sort((a, b) => a - b);
}

/**
 * What the Lab first offers to sweep and to search: the first number that changes a game, but not who
 * plays it. Failing that, a sweep is of the first levels, or else of any number or the bot's thinking.
 */
export function firstVariations(game: Game, options: unknown) {
  const numbers = describeFields(game.options, options).filter((field) => field.kind === 'number');
  const usual = glimpse(game, options, {});
  const telling = numbers.slice(0, usual ? MOST_TRIED : 0).find((field) => {
    const others = around(field).map((value) => glimpse(game, options, { [field.path]: value }));
    const isAllowed = others.every((other) => other && other.seats === usual?.seats);
    return isAllowed && others.some((other) => other?.print !== usual?.print);
  });
  const field = telling ?? numbers.at(0);
  const over = (spread: Spread) =>
    field
      ? { key: field.path, values: suggestedValues(field, spread) }
      : { key: 'bots.0.iterations', values: spread === 'list' ? '10, 30, 100' : '10..300' };
  const levels = (game.levels ?? []).slice(0, FACTORS.length).map(({ id }) => id);
  const axis =
    !telling && levels.length > 1 ? { key: 'level', values: levels.join(', ') } : over('list');
  return { axis, dimension: over('range') };
}

/** A digest of how a few random games begin, or nothing if the rules refuse the change. */
function glimpse(game: Game, options: unknown, changes: Changes) {
  try {
    const changed = applyChanges(game.options, options, changes, 'option');
    const rules = game.rules(changed, game.rulesVersion);
    // No bot plays a real-time puzzle by chance, and its ticks may be slow.
    if (rules.tickRate && rules.puzzle?.solve) return undefined;
    const games = GLIMPSE.seeds.map((seed) => {
      const [stepper, rng] = [Stepper.start(rules, new Rng(seed)), new Rng(`${seed}/bot`)];
      const choices: number[] = [];
      while (!stepper.botOutcome && choices.length < GLIMPSE.moves) {
        const seat = stepper.nextActor;
        const moves = stepper.moves(seat);
        choices.push(moves.length);
        stepper.step(seat, rng.pick(moves));
      }
      return [choices, stepper.botOutcome];
    });
    return { seats: rules.seats, print: digest(games) };
  } catch {
    return undefined;
  }
}
