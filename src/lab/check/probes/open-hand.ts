import { firstDifference, isList } from '../../../engine/json.ts';
import { warning, type Finding } from '../finding.ts';
import { atPath, valueAt } from '../plain-data.ts';
import { allSeats } from '../position.ts';
import type { Evidence } from './evidence.ts';
import type { Moment } from './forks.ts';
import { earliestFirst } from './leaks.ts';
import { differingPlaces, leavesOf, without, type Place } from './places.ts';
import { whereIn } from './recording.ts';

const FEWEST_SIGNS = 4;
/** In poker no move names a card, and in other games a move gives only its position. */
const HAND = /hand|hole|rack/i;

/** A hand is a seat's own list, which is dealt to it and which it plays from. */
export function openHand(evidence: Evidence): Finding | undefined {
  const { rules, moments, places } = evidence;
  if (rules.cooperative) return undefined;
  const hands = places.filter(
    (place) => place.owner !== undefined && isPlayedFrom(evidence, place),
  );
  for (const hand of hands) {
    const differing = moments.filter(
      ({ fork, real, other }) =>
        !fork.told && differingPlaces([hand], real.state, other.state).length > 0,
    );
    for (const rival of allSeats(rules).filter((seat) => seat !== hand.owner)) {
      const deals = differing.filter((moment) => moment.unawareBefore.includes(rival));
      const isShown = ({ real, sameView }: Moment) => {
        const held = leavesOf(valueAt(real.state, hand.path));
        const seen = leavesOf(rules.view(real.state, rival));
        return !sameView.includes(rival) && without(held, seen).length === 0;
      };
      const dealt = deals.filter((moment) => isDealt(places, hand, moment));
      if (dealt.length < FEWEST_SIGNS || !deals.every(isShown)) continue;
      const [{ game, at, real, other }] = earliestFirst(dealt);
      const path = firstDifference(rules.view(real.state, rival), rules.view(other.state, rival));
      const message = `The view of seat ${rival}${atPath(path ?? [])}, gives away ${hand.name}, which is the hand of seat ${hand.owner}. Unless hands lie open, show others only its size, and have hidden.sample deal it`;
      return warning('open-hand', message, whereIn(game, at));
    }
  }
  return undefined;
}

/** Cards come from a shuffle or another list, where dice come from nowhere. */
function isDealt(places: readonly Place[], hand: Place, moment: Moment): boolean {
  const { game, fork, real, other } = moment;
  const isSource = (place: Place) => place !== hand && isList(valueAt(real.state, place.path));
  return (
    game.steps[fork.at].shuffled > 0 ||
    differingPlaces(places, real.state, other.state).some(isSource)
  );
}

function isPlayedFrom({ games }: Evidence, { name, path, owner }: Place): boolean {
  if (!games.some(({ steps }) => isList(valueAt(steps[0].state, path)))) return false;
  if (HAND.test(name)) return true;
  let losses = 0;
  let named = 0;
  for (const { steps } of games.slice(0, 12)) {
    for (const [at, { turn, state }] of steps.entries()) {
      if (!turn || turn.seat !== owner) continue;
      const [before, after] = [steps[at - 1].state, state].map((one) =>
        leavesOf(valueAt(one, path)),
      );
      const lost = without(before, after);
      if (lost.length > 0) losses++;
      if (lost.length > 0 && without(lost, leavesOf(turn.move)).length === 0) named++;
    }
  }
  return named >= FEWEST_SIGNS && 2 * named >= losses;
}
