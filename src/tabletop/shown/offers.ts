// What a seat may choose next, in the terms of things on the table. A screen can so make a whole action,
// and take a choice back, before it plays any of it.
import { isList } from '../../engine/json.ts';
import { Rng } from '../../engine/rng.ts';
import type { Seat } from '../../engine/rules.ts';
import type { Path } from '../actions/paths.ts';
import { promptOf, refusalOf } from '../actions/refusal.ts';
import { valueText } from '../actions/sentence.ts';
import { sample } from '../derived/sample.ts';
import type { WholeView } from '../derived/view.ts';
import type { Machine } from '../machine.ts';
import { Space } from '../parts/board.ts';
import { isPiece } from '../pieces.ts';
import { capital, spaced } from '../words.ts';

/** One thing that a choice names. `name` is as a move writes it. */
export type Item =
  | { readonly kind: 'piece'; readonly id: string; readonly zone: string | undefined }
  | { readonly kind: 'cell'; readonly key: string }
  | { readonly kind: 'seat'; readonly seat: Seat }
  | { readonly kind: 'value'; readonly value: string | number };

export interface Offer {
  readonly move: string;
  /** Absent for the move that declines. */
  readonly action: string | undefined;
  /** What is chosen, in words: "Archer", "2 and 5". For an action without choices, its name. */
  readonly label: string;
  /** None for an action without choices. */
  readonly items: readonly Item[];
  /** Whether the choice is of a list, which may hold any number of items. */
  readonly isList: boolean;
  /** What this choice asks, and what it calls the thing. */
  readonly prompt: string | undefined;
  readonly noun: string | undefined;
  readonly isWhole: boolean;
}

export interface Asking {
  /** Absent at the start of an action, if the rules gave no words of their own. */
  readonly prompt: string | undefined;
  readonly offers: readonly Offer[];
  /** Why no offer has this piece or cell, if an action chooses from there. */
  refusal(place: string, piece: string | undefined): string | undefined;
}

/** `begun` is a move that is not yet a whole action. Choices read only what their seat sees, so any deal that fits will do. */
export function ask(machine: Machine, view: WholeView, seat: Seat, begun: string | null): Asking {
  const { stage, runner, lister } = machine;
  const state = sample(machine, view, seat, new Rng('offers'));
  state.chosen[seat] = begun;
  stage.enter(state);
  const { question } = runner;
  const moves: string[] = [];
  lister.list(question, seat, moves);
  const offers = moves.map((move): Offer => {
    if (move !== question.pass) return offerOf(lister.find(move, seat), seat);
    return { ...NO_CHOICE, move, action: undefined, label: move };
  });
  const task = state.flow.tasks.at(0);
  const isWorded =
    begun !== null || Boolean(task?.prompt) || question.deeds.some(({ givens }) => givens > 0);
  return {
    prompt: isWorded ? promptOf(stage, lister, question, seat) : undefined,
    offers,
    refusal(place, piece) {
      stage.enter(state);
      const starts =
        begun === null
          ? question.deeds.map((deed) => lister.start(deed, seat))
          : [lister.find(begun, seat)];
      const meant = starts
        .flatMap((start) => lister.offered(start, seat))
        .find((path) => offerOf(path, seat).items.some((item) => liesAt(item, place, piece)));
      return meant && refusalOf(stage, lister, question, seat, meant.text, false);
    },
  };
}

const NO_CHOICE = { items: [], isList: false, prompt: undefined, noun: undefined, isWhole: true };

function liesAt(item: Item, place: string, piece: string | undefined): boolean {
  if (item.kind === 'cell') return item.key === place;
  return item.kind === 'piece' && item.zone === place && item.id === piece;
}

function offerOf({ text: move, deed, chosen, choice: next }: Path, seat: Seat): Offer {
  const action = deed.name;
  if (chosen.length === deed.givens)
    return { ...NO_CHOICE, move, action, label: capital(spaced(action)) };
  const choice = deed.choices[chosen.length - 1];
  const value = chosen.at(-1);
  const zone = choice.zone?.(seat, chosen.slice(0, -1)).key;
  const itemOf = (one: unknown): Item => {
    if (isPiece(one)) return { kind: 'piece', id: one.id, zone };
    if (one instanceof Space) return { kind: 'cell', key: one.key };
    if (typeof one !== 'number') return { kind: 'value', value: valueText(choice, one) };
    if (/^(rival|seat)s?$/.test(choice.noun)) return { kind: 'seat', seat: one };
    return { kind: 'value', value: one };
  };
  return {
    ...{ move, action, prompt: choice.prompt, noun: choice.noun, isWhole: next === undefined },
    label: valueText(choice, value),
    items: isList(value) ? value.map(itemOf) : [itemOf(value)],
    isList: isList(value),
  };
}
