// Ways in which someone learns what a seat's view keeps from it.
import { firstDifference, sameData } from '../../../engine/json.ts';
import type { Viewer } from '../../../engine/rules.ts';
import { shown } from '../../../engine/strict.ts';
import { listMoves } from '../../../engine/turns.ts';
import { failure, warning, type Finding } from '../finding.ts';
import { atPath, valueAt } from '../plain-data.ts';
import { spread, type Evidence } from './evidence.ts';
import { eventsFor, inTheDark, type Moment } from './forks.ts';
import { differingPlaces, leavesOf, without } from './places.ts';
import { whereIn } from './recording.ts';

/** How many suspect moments are played on, to see whether their difference matters. */
const TRIED = 40;

export const viewerName = (viewer: Viewer) =>
  viewer === 'spectator' ? 'a spectator' : `seat ${viewer}`;

export const earliestFirst = <T extends { at: number }>(moments: readonly T[]): T[] =>
  moments.toSorted((one, other) => one.at - other.at);

function secretIn({ places }: Evidence, { real, other }: Moment): string {
  const names = differingPlaces(places, real.state, other.state).map(({ name }) => name);
  return names.slice(0, 3).join(' and ');
}

/** The earliest actor that has a choice to make, has seen no difference, and would come to. */
function misledActor(evidence: Evidence, moments: readonly Moment[]) {
  const { rules } = evidence;
  const suspects = moments.flatMap((moment) =>
    rules
      .actors(moment.real.state)
      .filter((seat) => moment.unaware.includes(seat))
      .map((seat) => ({ ...moment, seat })),
  );
  return earliestFirst(spread(suspects, TRIED)).find(({ real, other, seat }) => {
    const moves = listMoves(rules, real.state, seat);
    const isSameChoice = moves.length > 1 && sameData(moves, listMoves(rules, other.state, seat));
    return isSameChoice && evidence.matters(real.state, other.state, seat);
  });
}

/** Without `hidden`, bots are given the state. */
export function peekingBots(evidence: Evidence): Finding | undefined {
  const among = (isByMove: boolean) =>
    misledActor(
      evidence,
      evidence.moments.filter(({ fork }) => Boolean(fork.told) === isByMove),
    );
  const found = among(false) ?? among(true);
  if (!found) return undefined;
  const message = `view hides ${secretIn(evidence, found)} from seat ${found.seat}, but the rules have no hidden, so bots peek at it and every figure is of players who cheat. Add hidden, with sample and audience, or put it into the view`;
  // What a move did may be left out of the view only because the history shows it.
  return (found.fork.told ? warning : failure)('peeking', message, whereIn(found.game, found.at));
}

/** Seats that choose at once, of whom one is told what the other chose. */
export function leakingAudience(evidence: Evidence): Finding | undefined {
  const { rules, moments } = evidence;
  const atOnce = moments.flatMap((moment) => {
    const { game, at, fork, unaware } = moment;
    if (!fork.told || at !== fork.at) return [];
    const waiting = rules
      .actors(game.steps[at - 1].state)
      .filter((seat) => fork.told?.includes(seat));
    return [{ ...moment, unaware: waiting.filter((seat) => unaware.includes(seat)) }];
  });
  const found = misledActor(evidence, atOnce);
  if (!found) return undefined;
  const message = `view hides ${secretIn(evidence, found)} from seat ${found.seat}, but hidden.audience tells it of the last move before it has chosen its own. Return [seat] for a secret move`;
  return warning('audience', message, whereIn(found.game, found.at));
}

/** Anyone can open a spectator's page beside their own. */
export function spyingSpectator({ rules, moments }: Evidence): Finding | undefined {
  for (const moment of earliestFirst(moments)) {
    const { real, other, unawareBefore, unaware, sameView } = moment;
    const seat = inTheDark(moment).find((viewer) => viewer !== 'spectator');
    if (seat === undefined || !unawareBefore.includes('spectator')) continue;
    if (unaware.includes('spectator')) continue;
    const views = [real, other].map(({ state }) => rules.view(state, 'spectator'));
    const sign = sameView.includes('spectator')
      ? 'An event shows a spectator'
      : `A spectator's view${atPath(firstDifference(views[0], views[1]) ?? [])}, shows`;
    const message = `${sign} what seat ${seat} may not know, so a player can cheat by watching their own match. Give 'spectator' only what every seat sees`;
    return warning('spectator', message, whereIn(moment.game, moment.at));
  }
  return undefined;
}

/** An event that names something which the viewer's own view goes on hiding. */
export function leakingEvent({ moments, places }: Evidence): Finding | undefined {
  for (const moment of earliestFirst(moments)) {
    const { real, other, sameView, unaware, fork } = moment;
    for (const viewer of sameView) {
      if (unaware.includes(viewer) || fork.told?.includes(viewer)) continue;
      const [told, toldOther] = [real, other].map((step) => eventsFor(step, viewer));
      const [index, ...path] = firstDifference(told, toldOther) ?? [];
      if (index === undefined) continue;
      const { event, visibility } = told[Number(index)];
      // That is how a peek is written.
      if (visibility.reveals && visibility.to !== 'all') continue;
      const [given] = leavesOf(valueAt(told, [index, ...path]));
      const holder = places.find((place) => {
        const [here, there] = [real, other].map(({ state }) =>
          leavesOf(valueAt(state, place.path)),
        );
        const isReordered = without(here, there).length === 0 && !sameData(here, there);
        return (isReordered ? here : without(here, there)).includes(given);
      });
      if (!holder) continue;
      const message = `The event ${shown(event)} tells ${viewerName(viewer)} what is in ${holder.name}, which its view hides. Give the event a narrower audience, as in { to: [seat], reveals: true }, or if the secret is out, show it in the view`;
      return warning('event-leak', message, whereIn(moment.game, moment.at));
    }
  }
  return undefined;
}
