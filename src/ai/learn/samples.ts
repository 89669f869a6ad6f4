import { cloneData } from '../../engine/json.ts';
import { Rng } from '../../engine/rng.ts';
import type { Seat } from '../../engine/rules.ts';
import { viewToRead } from './reading.ts';
import { playDeal, type Chooser, type Table } from './self-play.ts';

/** One choice in a game, as its seat saw it. */
export interface Sample {
  readonly seat: Seat;
  readonly view: unknown;
  readonly moves: readonly unknown[];
  readonly move: unknown;
  /** The seat's view just after the move. */
  readonly after: unknown;
  /** Whether the next move was the same seat's. */
  readonly goesAgain: boolean;
}

/** Of a longer list of moves, a sample keeps so many, evenly spaced. */
const MOST_MOVES = 250;
const MOST_GAMES = 1500;
/** Sampling stops when the views and moves so far come to this much text, or to this many moves. */
const ENOUGH = { characters: 6e6, movesListed: 2e6 };

/** Plays until it has about `wanted` choices, or fewer where they are large. */
export function collectSamples(
  table: Table,
  wanted: number,
  choose: Chooser,
  mostFromAGame = 120,
): Sample[] {
  const samples: Sample[] = [];
  const rng = new Rng('samples');
  const spent = { characters: 0, movesListed: 0 };
  const isDone = () =>
    samples.length >= wanted ||
    spent.characters > ENOUGH.characters ||
    spent.movesListed > ENOUGH.movesListed;
  for (let deal = 0; deal < MOST_GAMES && !isDone(); deal++) {
    const kept: Sample[] = [];
    let choices = 0;
    let open: { place: number; sample: Omit<Sample, 'after' | 'goesAgain'> } | undefined;
    const watch: Chooser = (view, seat, listed, stream) => {
      const chosen = choose(view, seat, listed, stream);
      spent.movesListed += listed.length;
      // Reservoir sampling: every choice of a long game is as likely to be kept.
      const place = ++choices <= mostFromAGame ? choices - 1 : rng.int(choices);
      if (place >= mostFromAGame) return chosen;
      const every = Math.ceil(listed.length / MOST_MOVES);
      const moves = listed.filter((_, index) => index % every === chosen % every);
      open = { place, sample: cloneData({ seat, view, moves, move: listed[chosen] }) };
      return chosen;
    };
    playDeal(table, deal, 0, watch, (stepper, seat) => {
      if (!open) return;
      const { rules, state } = stepper;
      const after = cloneData(viewToRead(rules, rules.view(state, seat)));
      const goesAgain = !stepper.outcome && stepper.nextActor === seat;
      kept[open.place] = { ...open.sample, after, goesAgain };
      open = undefined;
    });
    spent.characters += kept.length * JSON.stringify(kept.at(-1) ?? '').length;
    samples.push(...kept);
  }
  return samples;
}
