import { sameData } from '../../../engine/json.ts';
import type { Seat } from '../../../engine/rules.ts';
import { warning, type Finding } from '../finding.ts';
import { valueAt } from '../plain-data.ts';
import { allSeats } from '../position.ts';
import { spread, type Evidence } from './evidence.ts';
import { inTheDark } from './forks.ts';
import { earliestFirst } from './leaks.ts';
import { differingPlaces, withValue, type Place } from './places.ts';
import { whereIn, type Recording } from './recording.ts';

const POSITIONS = 100;
const SAMPLES = 4;
const TRIED = 12;

/** A place that real games fill in several ways behind one view, and `sample` always in the same way. */
export function stuckSample(evidence: Evidence): Finding | undefined {
  const { rules, moments, places } = evidence;
  for (const seat of allSeats(rules)) {
    const choices = moments
      .filter((one) => inTheDark(one).includes(seat) && rules.actors(one.real.state).includes(seat))
      .map((one) => ({
        ...one,
        secrets: differingPlaces(places, one.real.state, one.other.state),
      }));
    const secrets = [...new Set(choices.flatMap((choice) => choice.secrets))];
    const unvaried = neverVaried(evidence, seat, secrets, [
      ...spread(choices, POSITIONS),
      ...spread(positionsOf(evidence, seat), POSITIONS),
    ]);
    const found = unvaried.flatMap((place) => {
      const witnesses = choices.filter((choice) => choice.secrets.includes(place));
      const proofs = earliestFirst(spread(witnesses, TRIED)).filter(({ real, other }) => {
        const changed = withValue(real.state, place, valueAt(other.state, place.path));
        return evidence.matters(real.state, changed, seat);
      });
      return proofs.length > 0 ? [{ ...proofs[0], name: place.name }] : [];
    });
    if (found.length === 0) continue;
    const names = found.slice(0, 3).map(({ name }) => name);
    const message = `hidden.sample never varies ${names.join(' or ')}, which seat ${seat} can't see, so bots plan as if they were sure of one guess. Draw it with the Rng that sample is given, as by rng.shuffle of the unseen cards`;
    return warning('stuck-sample', message, whereIn(found[0].game, found[0].at));
  }
  return undefined;
}

export function positionsOf({ rules, games }: Pick<Evidence, 'rules' | 'games'>, seat?: Seat) {
  return games.flatMap((game) =>
    game.steps.flatMap(({ state }, at) => {
      const actors = rules.outcome(state) ? [] : rules.actors(state);
      return actors
        .filter((actor) => actor === (seat ?? actor))
        .map((actor) => ({ game, at, actor }));
    }),
  );
}

function neverVaried(
  evidence: Evidence,
  seat: Seat,
  places: readonly Place[],
  positions: readonly { game: Recording; at: number }[],
): readonly Place[] {
  let left = places;
  for (const { game, at } of positions) {
    if (left.length === 0) break;
    const [first, ...others] = evidence.subject.watch(() =>
      Array.from({ length: SAMPLES }, () => evidence.sample(game, at, seat)),
    );
    left = left.filter(({ path }) =>
      others.every((other) => sameData(valueAt(first, path), valueAt(other, path))),
    );
  }
  return left;
}
