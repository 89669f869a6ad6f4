import { useEffect, useRef } from 'react';
import { ACTIONS, Button, Prompt, useAction } from '../../../ui/index.ts';
import { LIFT_OFF, type Move } from '../rules/move.ts';
import type { State } from '../rules/state.ts';
import { capital, cargoName, zoneName } from '../rules/wording.ts';
import { sum, type World } from '../rules/world.ts';
import { FLY } from './actions.ts';
import { CreatureIcon, lookOf } from './art/creature.tsx';
import type { Loading } from './use-load.ts';

interface FlightMenuProps {
  readonly world: World;
  readonly state: State;
  readonly step: number;
  readonly moves: readonly Move[];
  readonly loading: Loading;
  readonly selected: number;
  readonly hint: Move | undefined;
  readonly play: (move: Move) => void;
  readonly rewind: ((length: number) => void) | undefined;
}

/** The one menu: who boards, and where to. After a defeat it offers the way back. */
export function FlightMenu(props: FlightMenuProps) {
  const { world, state, step, moves, loading, selected, hint, play, rewind } = props;
  const { load, cycle, clear } = loading;
  const { neighbours } = world.places[state.at];
  const active = moves.length > 0;
  const mayLiftOff = moves.includes(LIFT_OFF);
  const advice = hint === LIFT_OFF ? undefined : hint;
  const shortcut =
    neighbours.length === 1 ? neighbours[0] : neighbours.find((to) => to === selected);
  const menu = useRef<HTMLElement>(null);
  const canRewind = rewind !== undefined;
  useEffect(() => {
    // A replay keeps the focus on its own controls, and a dialog on its own.
    if (!canRewind || document.querySelector('dialog[open]')) return;
    const first = (selector: string) => menu.current?.querySelector<HTMLElement>(selector);
    (first('[data-primary]') ?? first('button[aria-disabled=false]'))?.focus({
      preventScroll: true,
    });
  }, [step, canRewind]);
  useAction(ACTIONS.back, clear, active && sum(load) > 0);
  // With several ways to go and none selected, the Fly key leads to the choice.
  const toDestinations = () =>
    menu.current?.querySelector<HTMLElement>('.smuggler-ways button')?.focus();
  useAction(FLY, toDestinations, active && shortcut === undefined && !mayLiftOff);

  return (
    <section ref={menu} className="smuggler-menu" aria-label="Flight menu">
      <div className="smuggler-row-title">
        <h3>
          Load <Prompt action={ACTIONS.confirm} />
        </h3>
        <span>{!state.defeat && `Hold ${sum(load)}/${world.level.ship.capacity}`}</span>
      </div>
      <div className="smuggler-tiles">
        {world.types.map((id, type) => {
          const present = state.zones[state.at][type];
          const name = capital(cargoName(world, type));
          const usable = active && present > 0;
          return (
            <button
              key={id}
              type="button"
              aria-label={`${name}, ${load[type]} of ${present} aboard`}
              aria-disabled={!usable}
              data-aboard={load[type] > 0}
              data-hint={advice !== undefined && advice.load[type] !== load[type]}
              onClick={() => usable && cycle(type)}
            >
              <CreatureIcon look={lookOf(world, type)} mood={load[type] > 0 ? 'happy' : 'calm'} />
              <span>{name}</span>
              <small>
                {load[type]}/{present}
              </small>
            </button>
          );
        })}
      </div>
      <div className="smuggler-ways">
        {state.defeat && rewind && state.flights > 0 ? (
          <>
            <Button look="primary" icon="undo" onPress={() => rewind(state.flights - 1)}>
              Rewind one flight
            </Button>
            <Button icon="first" onPress={() => rewind(0)}>
              Restart
            </Button>
          </>
        ) : (
          <>
            {mayLiftOff && (
              <Button look="primary" icon="flag" action={FLY} onPress={() => play(LIFT_OFF)}>
                Lift off
              </Button>
            )}
            {neighbours.map((to) => (
              <span
                key={to}
                data-way={mayLiftOff ? 'spare' : 'open'}
                data-hint={advice?.to === to && advice.load.join() === load.join()}
              >
                <Button
                  action={to === shortcut && !mayLiftOff ? FLY : undefined}
                  disabled={!active}
                  onPress={() => play({ to, load })}
                >
                  Fly to {zoneName(world, to)}
                </Button>
              </span>
            ))}
          </>
        )}
      </div>
    </section>
  );
}
