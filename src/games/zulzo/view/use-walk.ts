import { useState } from 'react';
import { playSound } from '../../../ui/index.ts';
import type { Event } from '../rules/play.ts';
import { ROWS, type Place } from './places.ts';
import { FOOTSTEPS } from './sounds.ts';

export interface Walk {
  readonly at: Place;
  readonly facing: 1 | -1;
  /** What the climber is dealing with, and how many times it has been addressed. */
  readonly topic?: Place;
  readonly addressed: number;
}

function placeOf(places: readonly Place[], event: Event | undefined): Place | undefined {
  if (!event || event.type === 'chalked' || event.type === 'ticked') return undefined;
  if ('source' in event) return places.find(({ id }) => id === `source-${event.source}`);
  return 'door' in event ? places.find(({ id }) => id === `door-${event.door}`) : undefined;
}

function toward(walk: Walk, at: Place): Walk {
  if (walk.at.id === at.id) return walk;
  return { ...walk, at, topic: undefined, facing: at.x < walk.at.x ? -1 : 1 };
}

/** Where the climber is. Walking is free and is no move, but it follows the moves of a replay. */
export function useWalk(places: readonly Place[], events: readonly Event[], step: number) {
  const start = places.find(({ room, row }) => room === 0 && row === ROWS.ground) ?? places[0];
  const [walk, setWalk] = useState<Walk>({ at: start, facing: 1, addressed: 0 });
  const [followed, setFollowed] = useState(step);
  if (followed !== step) {
    setFollowed(step);
    const place = placeOf(places, events.at(0));
    if (place) setWalk({ ...toward(walk, place), topic: place });
  }
  const go = (place: Place) => {
    if (place.id !== walk.at.id) playSound(FOOTSTEPS);
    setWalk((now) => toward(now, place));
  };
  const address = (place: Place) => {
    go(place);
    setWalk((now) => ({ ...now, topic: place, addressed: now.addressed + 1 }));
  };
  return { walk, go, address };
}
