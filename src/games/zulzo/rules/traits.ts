import { doorsWith, type Trait } from './claims.ts';
import { opposite } from './colours.ts';
import { allDoors, type Floor } from './floor.ts';
import type { Topic } from './options.ts';

function positions({ doors }: Floor): Trait[][] {
  // "Next to" is never said of a door by a dividing wall, where it could be read in two ways.
  const inner = doors.filter(({ room }, position) =>
    doors.slice(Math.max(0, position - 1), position + 2).every((door) => door.room === room),
  );
  return [
    doors.map(({ number }) => ({ type: 'leftOf', number })),
    doors.map(({ number }) => ({ type: 'rightOf', number })),
    inner.map(({ number }) => ({ type: 'beside', number })),
    [{ type: 'leftmost' }, { type: 'rightmost' }],
  ];
}

function familiesOf(floor: Floor, topic: Topic): Trait[][] {
  const { doors, sources } = floor;
  switch (topic) {
    case 'door':
      return [doors.map(({ number }) => ({ type: 'door', number }))];
    case 'number':
      return [
        [{ type: 'odd' }, { type: 'even' }],
        doors.map(({ number }) => ({ type: 'above', number })),
        doors.map(({ number }) => ({ type: 'below', number })),
      ];
    case 'kind':
      return [doors.map(({ kind }) => ({ type: 'kind', kind }))];
    case 'colour':
      return [
        doors.flatMap(({ colour }) => (colour ? { type: 'colour', said: opposite(colour) } : [])),
      ];
    case 'position':
      return positions(floor);
    case 'room':
      return [doors.map(({ room }) => ({ type: 'room', room }))];
    case 'speaker':
      return [
        sources.flatMap(({ type }, source) => (type === 'speaker' ? { type: 'with', source } : [])),
      ];
  }
}

/** What can be said on a topic here, in families of like traits. Each fits some doors, not all. */
export function traitsOn(floor: Floor, topic: Topic): Trait[][] {
  const divides = (trait: Trait) => ![0, allDoors(floor)].includes(doorsWith(floor, trait));
  return familiesOf(floor, topic)
    .map((family) => family.filter(divides))
    .filter((family) => family.length > 0);
}
