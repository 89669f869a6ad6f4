import { ACTIONS, announce, Button, useMusic, useStep } from '../../../ui/index.ts';
import { LEAVE, WAIT } from '../rules/move.ts';
import { gateSpecs } from '../rules/options.ts';
import { PASS } from './actions.ts';
import { BoardStation, Debrief } from './board/board-station.tsx';
import { useQueue, type Queue } from './board/queue.ts';
import { Chamber } from './chamber.tsx';
import { coach } from './coach.ts';
import { ControlsStation } from './controls-station.tsx';
import { crewNames, type ShiftProps } from './crew.ts';
import { Gauges } from './gauges.tsx';
import { NIGHT_SHIFT } from './music.ts';
import { Places } from './places.tsx';
import { Radio } from './radio.tsx';
import { SolutionStation } from './solution-station.tsx';
import { playEvents } from './sounds.ts';
import { hintText, narrate, STATION_NAMES } from './wording.ts';

/** The whole screen: the station where the viewer stands, beside the chamber and the radio. */
export function Shift(props: ShiftProps) {
  const { frame, options, events, step, hint, play } = props;
  const { view, viewer, moves, outcome } = frame;
  const names = crewNames(props);
  useStep(step, () => {
    playEvents(events);
    const told = events.flatMap((event) => narrate(event, names) ?? []);
    if (told.length > 0) announce(told.join(' '));
  });
  useMusic(view.open ? undefined : NIGHT_SHIFT);
  const place = viewer === 'spectator' ? 'floor' : view.places[viewer];
  const mayAct = moves.length > 0;
  const queue = useQueue(view, mayAct && !props.paused, play);

  return (
    <div className="eg-shift" data-open={view.open} data-place={place}>
      <Chamber {...props} />
      <Gauges {...props} />
      <Places {...props} />
      <section className="eg-station" aria-label="Your station">
        <header>
          <h2>{view.open ? 'Gate open' : STATION_NAMES[place]}</h2>
          <p>{hint ? <mark>{hintText(hint)}</mark> : coach(props, names, queue)}</p>
          {view.open && !outcome && mayAct && (
            <Button look="primary" action={ACTIONS.confirm} onPress={() => play(LEAVE)}>
              Leave by the gate
            </Button>
          )}
          {options.turnBased && !view.open && mayAct && (
            <Button look="primary" action={PASS} onPress={() => play(WAIT)}>
              Pass
            </Button>
          )}
        </header>
        <Screen key={`${view.gate} ${place}`} {...props} queue={queue} />
      </section>
      <Radio {...props} />
    </div>
  );
}

function Screen(props: ShiftProps & { readonly queue: Queue }) {
  const { frame, options, events, step, queue, play } = props;
  const { view, moves } = frame;
  const { panel, debrief } = view;
  const shared = { view, spec: gateSpecs(options)[view.gate], mayAct: moves.length > 0, play };
  if (debrief) return <Debrief {...debrief} options={options} />;
  switch (panel?.station) {
    case 'board':
      return <BoardStation {...shared} {...{ panel, options, events, step, queue }} />;
    case 'controls':
      return <ControlsStation {...shared} {...{ panel, events, step }} />;
    case 'solution':
      return <SolutionStation {...shared} panel={panel} />;
    case undefined:
      return <div className="eg-screen eg-dark">No signal</div>;
  }
}
