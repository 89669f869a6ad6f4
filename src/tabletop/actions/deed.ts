import { isList } from '../../engine/json.ts';
import type { Seat } from '../../engine/rules.ts';
import { Spaces } from '../parts/board.ts';
import { placeOf, type Place } from '../parts/place.ts';
import type { Stage } from '../stage.ts';
import { withArticle } from '../words.ts';
import type { Verdict } from './types.ts';

/** One of the author's functions, which takes a seat and its choices. */
export type Call<Result> = (me: Seat, ...chosen: unknown[]) => Result;

interface Rule {
  readonly if?: Call<Verdict>;
  readonly follow?: Call<Verdict>;
  readonly prompt?: string;
}

/** One choice of an action. It is from a zone, or else from a list. */
export interface Choice {
  readonly kind: 'given' | 'card' | 'cell' | 'rival' | 'pick';
  readonly noun: string;
  readonly prompt: string;
  readonly zone: ((me: Seat, chosen: readonly unknown[]) => Place) | undefined;
  readonly options: (me: Seat, chosen: readonly unknown[]) => readonly unknown[];
  readonly test: Call<Verdict> | undefined;
  readonly follow: Call<Verdict> | undefined;
}

/** Spreading a list costs several times as much as most of the functions that are called. */
export function call<Result>(callee: Call<Result>, me: Seat, chosen: readonly unknown[]): Result {
  if (chosen.length === 1) return callee(me, chosen[0]);
  return chosen.length === 2 ? callee(me, chosen[0], chosen[1]) : callee(me, ...chosen);
}

const isCall = (source: unknown): source is Call<unknown> => typeof source === 'function';

function sourced(source: unknown, me: Seat, chosen: readonly unknown[]): unknown {
  if (isCall(source)) return call(source, me, chosen);
  return isList(source) ? source[me] : source;
}

export function deedOf(action: unknown): Deed {
  if (action instanceof Deed) return action;
  throw new TypeError(`Expected an action from t.action, but got ${String(action)}`);
}

/** An action, as it is declared. `Action` is what authors see of it. */
export class Deed {
  readonly choices: Choice[] = [];
  readonly tests: Call<Verdict>[] = [];
  /** How many of its first choices are made by whoever asks for it. */
  givens = 0;
  /** The zones of its first card, where they are fixed. */
  sources: readonly Place[] | undefined = undefined;
  isSecret = false;
  sentence: Call<string> | undefined = undefined;
  effect: Call<void> | undefined = undefined;
  otherwise: Call<void> | undefined = undefined;

  constructor(
    private readonly stage: Stage,
    readonly name: string,
    readonly number: number,
  ) {}

  when(test: Call<Verdict>): this {
    this.tests.push(test);
    return this;
  }

  given(noun: string): this {
    const { stage, name } = this;
    if (this.givens++ < this.choices.length)
      throw new Error(`What ${name} is given comes before its choices`);
    return this.add('given', noun, (_me, { length }) => {
      const given = stage.givenBy(stage.state.flow.tasks.at(0));
      if (length < given.length) return [given[length]];
      throw new Error(`${name} must be given its ${noun}, so it is only for ask and later`);
    });
  }

  card(from: unknown, rule?: Rule): this {
    const fixed = isCall(from)
      ? undefined
      : this.stage.seats.map((seat) => placeOf(sourced(from, seat, [])));
    const zone = (me: Seat, chosen: readonly unknown[]) =>
      fixed?.[me] ?? placeOf(sourced(from, me, chosen));
    const earlier = this.choices.slice();
    // One copy can't be chosen twice from the same zone.
    const isLeft: Call<Verdict> = (me, ...chosen) => {
      const [place, piece] = [zone(me, chosen.slice(0, -1)), chosen.at(-1)];
      const taken = earlier.filter(
        (one, at) => chosen[at] === piece && one.zone?.(me, chosen.slice(0, at)) === place,
      );
      if (taken.length < place.count((one) => one === piece))
        return rule?.if ? rule.if(me, ...chosen) : true;
      return 'You have chosen that one already.';
    };
    const own = earlier.some((one) => one.zone) ? { ...rule, if: isLeft } : rule;
    this.sources ??= fixed ?? [];
    return this.add('card', 'card', (me, chosen) => zone(me, chosen).pieces, own, zone);
  }

  cell(on: unknown, rule?: Rule): this {
    const cells: Choice['options'] = (me, chosen) => {
      const board = sourced(on, me, chosen);
      if (board instanceof Spaces) return board.cells;
      throw new TypeError(`${this.name} needs a board to choose a cell on`);
    };
    return this.add('cell', 'cell', cells, rule);
  }

  rival(rule?: Rule): this {
    const { stage } = this;
    const rivals = (me: Seat) => stage.playingFrom(me).filter((seat) => seat !== me);
    return this.add('rival', 'rival', rivals, rule);
  }

  pick(noun: string, given: unknown, rule?: Rule): this {
    const options: Choice['options'] = (me, chosen) => {
      const list = isCall(given) ? call(given, me, chosen) : given;
      if (isList(list)) return list;
      throw new TypeError(`${this.name} needs a noun, and then a list to pick from`);
    };
    return this.add('pick', noun, options, rule);
  }

  secretly(): this {
    this.isSecret = true;
    return this;
  }

  says(sentence: Call<string>): this {
    if (!isCall(sentence))
      throw new TypeError(`says, of ${this.name}, takes a function that gives the sentence`);
    this.sentence = sentence;
    return this;
  }

  does(effect: Call<void>): this {
    if (this.effect) throw new Error(`The action ${this.name} has an effect already`);
    this.effect = effect;
    return this;
  }

  orElse(effect: Call<void>): this {
    this.otherwise = effect;
    return this;
  }

  private add(
    kind: Choice['kind'],
    noun: string,
    options: Choice['options'],
    rule: Rule = {},
    zone?: Choice['zone'],
  ): this {
    const stray = Object.keys(rule).find(
      (key) => !['if', 'prompt', ...(zone ? ['follow'] : [])].includes(key),
    );
    if (stray || typeof rule !== 'object') {
      throw new Error(
        `The ${noun} of ${this.name} takes settings such as { if }, not ${stray ?? typeof rule}`,
      );
    }
    const {
      prompt = `Choose ${kind === 'pick' ? `the ${noun}` : withArticle(noun)}.`,
      if: test,
      follow,
    } = rule;
    this.choices.push({ kind, noun, prompt, zone, options, test, follow });
    return this;
  }
}
