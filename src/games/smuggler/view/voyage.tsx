import { useEffect, useMemo, useRef, useState } from 'react';
import { announce, useAction, useSize, useStep, type ViewProps } from '../../../ui/index.ts';
import { CHAPTERS, missionOf } from '../rules/campaign.ts';
import type { Options } from '../rules/game.ts';
import { LIFT_OFF, notationOf, type Move } from '../rules/move.ts';
import type { Event } from '../rules/rules.ts';
import type { State } from '../rules/state.ts';
import { worldOf } from '../rules/world.ts';
import { NEXT_ZONE, PREVIOUS_ZONE } from './actions.ts';
import { BosunIcon } from './art/bosun.tsx';
import { Sky } from './art/sky.tsx';
import { FlightMenu } from './flight-menu.tsx';
import { dangersOf } from './forecast.ts';
import { HouseRules } from './house-rules.tsx';
import { Itinerary } from './itinerary.tsx';
import { StarMap } from './map/star-map.tsx';
import { adviceOf, lineOf, tellFlight } from './narration.ts';
import { playEvents } from './sounds.ts';
import { useLoad } from './use-load.ts';
import { useDetail, ZonePanel } from './zone-panel.tsx';

/** Below this many pixels, the zone panel is compact until the player says otherwise. */
const NARROW = 600;

export function Voyage(props: ViewProps<Move, State, Options, Event>) {
  const { frame, options, events, step, hint, remark, play, rewind } = props;
  const { view: state, moves, history } = frame;
  const { level } = options;
  const world = useMemo(() => worldOf(level), [level]);
  const mission = useMemo(() => missionOf(level), [level]);
  const flights = useMemo(() => {
    const notation = notationOf(world);
    return history.map(({ text }) => notation.parse(text)).filter((move) => move !== LIFT_OFF);
  }, [world, history]);
  const latest = flights.at(-1);
  const last = latest && { ...latest, from: flights.at(-2)?.to ?? world.start };

  const loading = useLoad(world, state, step, last?.load);
  const { load } = loading;
  const [stage, { width }] = useSize();
  const [detail, onDetail] = useDetail(width < NARROW);
  const [choice, choose] = useState<{ step: number; zone: number }>();
  const scene = typeof state.defeat?.place === 'number' ? state.defeat.place : state.at;
  const selected = choice?.step === step ? choice.zone : scene;
  const zones = world.places.length;
  const select = (zone: number) => choose({ step, zone: (zone + zones) % zones });
  useAction(NEXT_ZONE, () => select(selected + 1));
  useAction(PREVIOUS_ZONE, () => select(selected - 1));

  const active = moves.length > 0;
  const dangers = detail === 'off' ? [] : dangersOf(world, state, load);
  const line = lineOf(world, state, moves.includes(LIFT_OFF), hint, remark);
  // On a phone the notes scroll, and what is new is at their top.
  const notes = useRef<HTMLDivElement>(null);
  const loaded = load.join();
  useEffect(() => void notes.current?.scrollTo({ top: 0 }), [line.text, loaded]);
  useStep(step, () => {
    playEvents(events);
    if (last && !state.won) announce(`Landing ${state.flights}: ${tellFlight(world, last)}.`);
  });

  return (
    <div
      ref={stage}
      className="smuggler-voyage"
      data-chapter={mission?.chapter}
      data-underway={state.flights > 0 || loading.touched}
      data-crowded={zones > 4}
    >
      <Sky />
      <header className="smuggler-heading">
        <div>
          <p>{mission ? `${mission.number} · ${CHAPTERS[mission.chapter].title}` : 'Odd job'}</p>
          <h2>{level.name}</h2>
        </div>
        <p className="smuggler-meter" data-over={state.flights > (level.par ?? Infinity)}>
          <span>
            Flights <b>{state.flights}</b>
          </span>
          {level.par !== undefined && (
            <span>
              Par <b>{level.par}</b>
            </span>
          )}
        </p>
      </header>
      <StarMap
        {...{ world, state, load, last, selected }}
        step={events.length > 0 && !loading.touched ? step : undefined}
        fears={dangers
          .filter(({ to }) => selected === state.at || to === selected)
          .map(({ defeat }) => defeat)}
        onZone={select}
        onLoad={active ? loading.add : undefined}
        onUnload={active ? loading.remove : undefined}
      />
      <FlightMenu
        {...{ world, state, step, moves, loading, selected, play, rewind }}
        hint={adviceOf(hint, remark)}
      />
      <div ref={notes} className="smuggler-notes">
        <div className="smuggler-comms" data-kind={line.kind} role="status">
          <BosunIcon mood={line.mood} />
          <p key={line.text}>{line.text}</p>
        </div>
        <ZonePanel
          {...{ world, state, load, dangers, detail, onDetail }}
          zone={selected}
          onSelect={select}
        />
        <HouseRules world={world} />
        <Itinerary {...{ world, flights, rewind }} lost={state.defeat !== null} />
      </div>
    </div>
  );
}
