import { Prompt, useAction } from '../../../ui/index.ts';
import { say, STATIONS, walk, type Place } from '../rules/move.ts';
import { WALK_ON } from './actions.ts';
import { crewNames, type ShiftProps } from './crew.ts';
import { STATION_NAMES } from './wording.ts';

const PLACES: readonly Place[] = [...STATIONS, 'floor'];

/** Where the viewer may walk. Picking a station that is taken asks for it. */
export function Places(props: ShiftProps) {
  const { frame, play } = props;
  const { view, viewer, moves } = frame;
  const names = crewNames(props);
  const here = viewer === 'spectator' ? undefined : view.places[viewer];
  const mayWalk = (place: Place) => moves.some((move) => move.type === 'walk' && move.to === place);
  const start = here ? PLACES.indexOf(here) : 0;
  const onward = [...PLACES.slice(start), ...PLACES.slice(0, start)].find(mayWalk);
  useAction(WALK_ON, () => onward && play(walk(onward)));
  const pick = (place: Place) => {
    if (mayWalk(place)) play(walk(place));
    else if (place !== 'floor' && place !== here) play(say({ kind: 'need', station: place }));
  };

  return (
    <div className="eg-places" role="group" aria-label="Stations">
      {PLACES.map((place) => {
        const seat = place === 'floor' && here !== place ? -1 : view.places.indexOf(place);
        const name = STATION_NAMES[place];
        const taken = place === here ? `${name}: you are here` : `Ask for ${name}`;
        return (
          <button
            key={place}
            type="button"
            data-suit={place === here ? viewer : seat}
            aria-current={place === here}
            aria-disabled={moves.length === 0 || place === here}
            aria-label={seat < 0 ? `Walk to ${name}` : taken}
            onClick={() => pick(place)}
          >
            <b>{name}</b>
            <small>
              {place === here ? 'You' : (names[seat] ?? 'Free')}
              {place === onward && <Prompt action={WALK_ON} />}
            </small>
          </button>
        );
      })}
    </div>
  );
}
