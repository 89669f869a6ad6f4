import { useState } from 'react';
import { Button } from '../../../ui/index.ts';
import { judge } from '../rules/deduce.ts';
import { roomName, sourceName } from '../rules/names.ts';
import type { View } from '../rules/view.ts';
import { quote } from '../rules/wording.ts';
import { CLEAR } from './actions.ts';
import type { Controls } from './controls.ts';
import { Doorway } from './doorway.tsx';
import type { Place } from './places.ts';
import { Plan } from './plan.tsx';
import { Rich } from './rich.tsx';
import { playTune } from './sounds.ts';
import { LookBadge, Portrait } from './speaker.tsx';
import { Staff } from './staff.tsx';

function Clues({
  view: { floor, lines, tunes },
  source,
}: {
  readonly view: View;
  readonly source: number;
}) {
  const [replays, setReplays] = useState(0);
  const tune = tunes[source];
  const dizzy = judge(floor, lines).dizzy[source];
  const replay = () => {
    playTune(floor, tune);
    setReplays(replays + 1);
  };
  return (
    <>
      {tune.length > 0 && (
        <div className="zulzo-recording">
          <Staff key={replays} {...{ floor, tune }} label="It plays" playing={replays > 0} />
          <Button
            look="quiet"
            icon="play"
            label={`Replay ${sourceName(floor, source)}`}
            onPress={replay}
          />
        </div>
      )}
      {lines[source].map((line, index) => (
        <p key={index}>
          <Rich text={quote(floor, source, line, dizzy)} />
        </p>
      ))}
    </>
  );
}

interface LogProps extends Controls {
  readonly places: readonly Place[];
  readonly interact: (place: Place) => void;
}

/** The doors, to chalk, and each clue under its source. */
export function Log({ view, places, play, may, interact }: LogProps) {
  const { floor, climb } = view;
  const sources = places.filter(({ type }) => type === 'source');
  const isKept = ({ index }: Place) => climb.visits[index].logged || climb.phase !== 'seeking';
  return (
    <section className="zulzo-log" aria-label="Log">
      <header>
        <h2>Log</h2>
        <small>Pick a door to cross it out</small>
        <Button
          look="quiet"
          action={CLEAR}
          disabled={!may({ type: 'clear' })}
          onPress={() => play({ type: 'clear' })}
        >
          Clear
        </Button>
      </header>
      <Plan
        floor={floor}
        door={(position) => (
          <button
            key={position}
            type="button"
            onClick={() => play({ type: 'chalk', door: floor.doors[position].number })}
          >
            <span className="visually-hidden">Chalk </span>
            <Doorway {...{ view, position }} />
          </button>
        )}
      />
      <ul>
        {sources.map((place) => {
          const source = place.index;
          return (
            <li key={source} data-kept={isKept(place)} data-ticked={climb.visits[source].ticked}>
              <div className="zulzo-portrait">
                <Portrait {...{ floor, source }} />
              </div>
              <div>
                <h3>
                  <button type="button" onClick={() => interact(place)}>
                    {sourceName(floor, source)}
                  </button>{' '}
                  <LookBadge {...{ floor, source }} />
                  {floor.rooms > 1 && floor.sources[source].type === 'speaker' && (
                    <small className="zulzo-whereabouts">{roomName(floor, place.room)}</small>
                  )}
                </h3>
                {isKept(place) ? (
                  <Clues {...{ view, source }} />
                ) : (
                  <p>{climb.visits[source].heard ? 'Cleared.' : 'Not heard yet.'}</p>
                )}
              </div>
              {may({ type: 'tick', source }) && (
                <button
                  type="button"
                  className="zulzo-tick"
                  aria-label={`Tick off ${sourceName(floor, source)}`}
                  aria-pressed={climb.visits[source].ticked}
                  onClick={() => play({ type: 'tick', source })}
                />
              )}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
