import { search, type SearchSettings, type ValueNet } from '../../../ai/index.ts';
import type { Bot, Outcome, Rules } from '../../../engine/index.ts';
import type { Move } from './move.ts';
import type { Options } from './options.ts';
import { addInputs, LEARNED_FIGHTERS } from './position-inputs.ts';
import type { State } from './state.ts';
import type { View } from './view.ts';

/** An evaluation is steadier than two more turns of chance, so search need explore less. */
const EXPLORATION = 0.2;

/** Searches to the end of this turn, and leaves the rest of the fight to a learned evaluation. */
export function judgingBot(
  net: ValueNet,
  rules: Rules<State, Move, View>,
  options: Options,
  settings: SearchSettings,
): Bot<State, Move, View> {
  const fighters = options.fighters.map((id) => LEARNED_FIGHTERS.indexOf(id));
  let [turn, seat] = [0, 0];
  const judged = (state: State): Outcome => {
    addInputs(fighters, state, seat, net);
    const score = seat === 0 ? net.judge() : 1 - net.judge();
    return { scores: [score, 1 - score], reason: 'judged' };
  };
  const oneTurn: Rules<State, Move, View> = {
    ...rules,
    cutoff: undefined,
    nextActor: () => seat,
    outcome: (state) => rules.outcome(state) ?? (state.turn > turn ? judged(state) : undefined),
  };
  return {
    decide(observation, rng, thinking) {
      [turn, seat] = [observation.view.turn, observation.seat];
      // A plan that is in would be sampled at random. One that is still to come is searched.
      const corners = observation.view.corners.map((corner) => ({ ...corner, ready: false }));
      const seen = { ...observation, view: { ...observation.view, corners } };
      return search(oneTurn, seen, { ...settings, exploration: EXPLORATION }, rng, thinking);
    },
  };
}
