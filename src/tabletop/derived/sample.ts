import { cloneData } from '../../engine/json.ts';
import type { Rng } from '../../engine/rng.ts';
import type { Seat } from '../../engine/rules.ts';

import { imagine } from '../knowledge/imagine.ts';
import { cloneMemory, type Memory } from '../knowledge/memory.ts';
import { rising } from '../lists.ts';
import type { Machine } from '../machine.ts';
import { seeAll } from '../parts/transfers.ts';
import { kindOf } from '../pieces.ts';
import { isAmong } from '../stage.ts';
import { cloneFlow, type State } from '../state.ts';
import type { WholeView } from './view.ts';

/** Invents a state that fits all that a seat has seen. */
export function sample(machine: Machine, view: WholeView, seat: Seat, rng: Rng): State {
  const { stage, inventory, uses } = machine;
  const { flow, revealed, common, isGuess } = view.inner;
  const kindNamed = (id: string) => kindOf(stage.pieces.get(id));
  const entriesOf = (key: string) =>
    view.zones[key].map((one) => (typeof one === 'number' ? ~one : kindNamed(one)));
  const isSeen = (viewers: number) => flow.outcome !== null || isAmong(viewers, seat);
  const memory: Memory = {
    places: inventory.secrets.map(({ key, viewers }) => (isSeen(viewers) ? [] : entriesOf(key))),
    pools: view.unseen.map(({ cards, from, lacks }) => ({
      cards: cards.map(kindNamed),
      from: [...from],
      lacks: lacks.map(kindNamed),
    })),
    isGuess,
  };
  const dealt = imagine(memory, rng);
  const places = inventory.places.map(({ key, viewers, secret, isOrdered }) => {
    const values = (isSeen(viewers) ? entriesOf(key) : dealt[secret]).map((kind) => kind << 1);
    if (Object.hasOwn(view.turnedUp, key)) for (const at of view.turnedUp[key]) values[at] |= 1;
    return isOrdered ? values : values.sort(rising);
  });
  const numbers = inventory.freshNumbers();
  for (const { part } of inventory.counters) numbers[part.number] = view.counters[part.key];
  const dice = inventory.cups.map(({ part }) => {
    const { key, sides, flag } = part.settings;
    numbers[flag] = Number(revealed.includes(key));
    return view.dice[key]
      .map((face) => (face === null ? rng.pick(part.firsts) : sides.indexOf(face)))
      .sort(rising);
  });
  // What another seat has peeked at is its own secret. It knows what all do, and what it sees.
  const memoryOf = (viewer: number, known: Memory) => {
    if (viewer === seat) return memory;
    const guess = cloneMemory(known);
    for (const place of inventory.secrets) {
      if (!isAmong(place.viewers, viewer)) continue;
      seeAll(guess, place, places[place.number]);
      guess.places[place.secret] = [];
    }
    return guess;
  };
  const state: State = {
    places,
    numbers,
    dice,
    data: inventory.dataNames.map((name) => cloneData(view.data[name])),
    flow: cloneFlow(flow),
    chosen: stage.seats.map((other) => (other === seat ? view.chosen : null)),
    uses: uses.fresh(),
    memories:
      common && [...stage.seats, stage.seats.length].map((viewer) => memoryOf(viewer, common)),
  };
  chooseForOthers(machine, state, seat, rng);
  return state;
}

/** Those who have chosen in secret get a legal choice at random. */
function chooseForOthers(
  { stage, runner, lister }: Machine,
  state: State,
  seat: Seat,
  rng: Rng,
): void {
  const { flow, chosen } = state;
  stage.enter(state);
  for (const other of flow.committed) {
    if (other === seat) continue;
    const { question } = runner;
    let path;
    do {
      path = lister.any(question, other, rng);
      chosen[other] = path?.text ?? question.pass;
    } while (path?.choice);
  }
}
