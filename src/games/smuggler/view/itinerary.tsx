import { useEffect, useRef } from 'react';
import type { Flight } from '../rules/flight.ts';
import { listCargo, zoneName } from '../rules/wording.ts';
import type { World } from '../rules/world.ts';
import { CreatureIcon, lookOf } from './art/creature.tsx';
import { piecesOf } from './map/layout.ts';

const MOST_ICONS = 3;

interface ItineraryProps {
  readonly world: World;
  readonly flights: readonly Flight[];
  readonly lost: boolean;
  readonly rewind: ((length: number) => void) | undefined;
}

/** A ticket stub for each landing. */
export function Itinerary({ world, flights, lost, rewind }: ItineraryProps) {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    list.current?.scrollTo({ left: list.current.scrollWidth });
  }, [flights.length]);
  const landings = [{ to: world.start, load: [] }, ...flights];
  return (
    <nav className="smuggler-itinerary" aria-label="Itinerary">
      <h3>Itinerary</h3>
      <ol ref={list}>
        {landings.map(({ to, load }, number) => {
          const name = zoneName(world, to);
          const current = number === flights.length;
          return (
            <li key={number}>
              <button
                type="button"
                aria-label={
                  number === 0
                    ? `Start: ${name}`
                    : `Landing ${number}: ${name}, with ${listCargo(world, load)}`
                }
                aria-current={current}
                aria-disabled={current || !rewind}
                data-lost={current && lost}
                onClick={() => rewind?.(number)}
              >
                <b>{number}</b>
                {name}
                {piecesOf(load, MOST_ICONS).map(({ type, nth, count }) => (
                  <span key={`${type} ${nth}`}>
                    <CreatureIcon look={lookOf(world, type)} />
                    {count > 1 && count}
                  </span>
                ))}
              </button>
            </li>
          );
        })}
      </ol>
    </nav>
  );
}
