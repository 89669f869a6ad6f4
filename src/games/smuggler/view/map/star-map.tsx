import type { ReactNode } from 'react';
import { cssVariables, useSize } from '../../../../ui/index.ts';
import type { Flight } from '../../rules/flight.ts';
import type { Defeat, State } from '../../rules/state.ts';
import type { Manifest, World } from '../../rules/world.ts';
import { Burst } from './burst.tsx';
import { Beams, Lanes, lanesOf } from './lanes.tsx';
import { at, layoutFor } from './layout.ts';
import type { Drama } from './token.tsx';
import { Vessel } from './vessel.tsx';
import { Deck, Ground, NamePlate } from './zone.tsx';

export interface StarMapProps {
  readonly world: World;
  readonly state: State;
  /** What is in the hold. The rest of the ship's zone is on its deck. */
  readonly load?: Manifest;
  /** The flight that led here. */
  readonly last?: Flight & { readonly from: number };
  /** Animates the last flight, anew whenever it changes. */
  readonly step?: number;
  /** What the cargo is afraid of. */
  readonly fears?: readonly Defeat[];
  readonly selected?: number;
  readonly onZone?: (zone: number) => void;
  readonly onLoad?: (type: number) => void;
  readonly onUnload?: (type: number) => void;
}

/** A picture that can be clicked. The menu does all that it does, and speaks for it. */
export function StarMap(props: StarMapProps) {
  const { world, state, last, step, fears = [], selected, onZone, onLoad, onUnload } = props;
  const { defeat, won } = state;
  const [frame, size] = useSize();
  const layout = layoutFor(world.places.length, lanesOf(world), size);

  const aloft = defeat?.place === 'hold' ? last : undefined;
  const load = aloft?.load ?? props.load ?? world.types.map(() => 0);
  const flown = step !== undefined && !won ? last : undefined;
  const halfway = aloft && layout.midway(aloft.from, aloft.to);
  // A ship that is stopped in flight sinks clear of the beam's satellite.
  const position = halfway ? { ...halfway, y: halfway.y + 50 } : layout.berthOf(state.at);
  const delivered = flown?.load.map((count, type) => Math.max(0, count - load[type]));
  const trip = flown &&
    delivered && {
      from: layout.berthOf(flown.from),
      via: aloft ? position : layout.midway(flown.from, flown.to),
      delivered,
    };
  const dramaAt = (place: Defeat['place']): Drama =>
    defeat?.place === place
      ? { trouble: defeat, struck: true }
      : { trouble: fears.find((fear) => fear.place === place), won };
  const moodOf = (zone: number) => {
    if (defeat?.place === zone) return 'scared';
    if (won) return 'happy';
    return zone === state.at || zone === selected ? 'calm' : 'asleep';
  };
  const cargoAt = (zone: number) =>
    state.zones[zone].map((count, type) => count - (zone === state.at ? load[type] : 0));
  const eachZone = (draw: (zone: number) => ReactNode) =>
    layout.points.map((point, zone) => (
      <g
        key={zone}
        transform={at(point)}
        data-zone={world.level.zones[zone].id}
        onClick={() => onZone?.(zone)}
      >
        {draw(zone)}
      </g>
    ));
  const burstPoint = (place: Defeat['place']) => {
    if (place === 'hold') return { x: position.x, y: position.y + 104 };
    const { x, y } = layout.points[place];
    return { x, y: y + (place === state.at ? 80 : -160) };
  };

  return (
    <div
      ref={frame}
      className="smuggler-map"
      data-flying={flown !== undefined}
      data-pressable={onZone !== undefined}
    >
      <svg viewBox={layout.viewBox} style={cssVariables({ boost: layout.boost })} aria-hidden>
        <Lanes {...{ world, layout }} />
        {eachZone((zone) => (
          <Ground {...{ world, zone }} selected={zone === selected} mood={moodOf(zone)} />
        ))}
        <Beams
          {...{ world, layout }}
          flight={defeat ? Math.max(0, state.flights - 1) : state.flights}
        />
        {eachZone((zone) => (
          <>
            <NamePlate {...{ world, zone }} boost={layout.boost} cargo={cargoAt(zone)} />
            <Deck
              world={world}
              cargo={cargoAt(zone)}
              step={flown && step}
              drama={dramaAt(zone)}
              onLoad={zone === state.at ? onLoad : undefined}
            />
          </>
        ))}
        <Vessel
          key={step}
          {...{ world, position, trip, load, onUnload }}
          drama={dramaAt('hold')}
          lost={defeat !== null}
        />
        {defeat && <Burst kind={defeat.kind} point={burstPoint(defeat.place)} />}
      </svg>
    </div>
  );
}
