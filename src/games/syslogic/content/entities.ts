import type { Point, RoomId } from './home.ts';
import { text, type Text } from './text.ts';

export const ENTITY_IDS = ['lamp', 'vacuum', 'hood', 'stove', 'sorter', 'gardener'] as const;
export type EntityId = (typeof ENTITY_IDS)[number];

export interface Fixture {
  readonly type: string;
  readonly at: string;
  readonly turn?: number;
  readonly settings?: Readonly<Record<string, number>>;
  /** The reward that unlocks it. */
  readonly lock?: string;
}

export interface Entity {
  readonly name: string;
  readonly kind: Text;
  readonly room: RoomId;
  readonly start: Readonly<Point & { heading: number }>;
  readonly palette: readonly string[];
  readonly fixtures: readonly Fixture[];
  readonly obstacles: readonly string[];
}

const BASICS = ['constant', 'not', 'splitter', 'compare', 'gate', 'buffer'];

export const ENTITIES: Readonly<Record<EntityId, Entity>> = {
  lamp: {
    name: 'Lumi',
    kind: text('Lamp', 'Lampe'),
    room: 'bedroom',
    start: { x: 6.85, y: 9.1, heading: 0 },
    palette: [...BASICS, 'oscillator', 'latch', 'receiver'],
    fixtures: [
      { type: 'light', at: 'g3' },
      { type: 'distance', at: 'a5', settings: { range: 2.6 }, lock: 'lamp.eye' },
    ],
    obstacles: ['h1', 'h6', 'e6'],
  },
  vacuum: {
    name: 'Dusty',
    kind: text('Robot vacuum', 'Saugroboter'),
    room: 'living',
    start: { x: 1, y: 3.25, heading: 0 },
    palette: [...BASICS, 'oscillator', 'latch', 'transmitter', 'receiver'],
    fixtures: [
      { type: 'drive', at: 'h1', settings: { speed: 1.3 } },
      { type: 'motor', at: 'h3', settings: { turning: 170 }, lock: 'vacuum.motor' },
      { type: 'suction', at: 'h6' },
      { type: 'distance', at: 'a2', settings: { range: 0.9 }, lock: 'vacuum.eye' },
      { type: 'dirt', at: 'a6', lock: 'vacuum.nose' },
    ],
    obstacles: ['a4'],
  },
  hood: {
    name: 'Puff',
    kind: text('Kitchen fan', 'Küchenlüfter'),
    room: 'kitchen',
    start: { x: 9.9, y: 1.65, heading: 0 },
    palette: [...BASICS, 'latch', 'transmitter'],
    fixtures: [
      { type: 'smoke', at: 'a3' },
      { type: 'fan', at: 'h3' },
    ],
    obstacles: ['f3', 'a6', 'h1'],
  },
  stove: {
    name: 'Ember',
    kind: text('Heater', 'Heizofen'),
    room: 'bedroom',
    start: { x: 7.5, y: 6.5, heading: 0 },
    palette: [...BASICS, 'oscillator', 'latch', 'transmitter', 'receiver'],
    fixtures: [
      { type: 'temperature', at: 'a2' },
      { type: 'heater', at: 'h2' },
    ],
    obstacles: ['a6', 'h6', 'h5'],
  },
  sorter: {
    name: 'Socrates',
    kind: text('Sock sorter', 'Sockensortierer'),
    room: 'laundry',
    start: { x: 2, y: 6.45, heading: 0 },
    palette: [...BASICS, 'oscillator', 'latch', 'transmitter'],
    fixtures: [
      { type: 'colour', at: 'b3' },
      { type: 'fan', at: 'h2' },
      { type: 'fan', at: 'h4', settings: { offset: 1.6 }, lock: 'sorter.fan' },
      { type: 'conveyor', at: 'h6', settings: { speed: 0.8 } },
    ],
    obstacles: ['a6', 'h1'],
  },
  gardener: {
    name: 'Sprout',
    kind: text('Gardening robot', 'Gartenroboter'),
    room: 'garden',
    start: { x: 12.5, y: 9, heading: -90 },
    palette: [...BASICS, 'oscillator', 'latch', 'transmitter', 'receiver'],
    fixtures: [
      { type: 'drive', at: 'h1', settings: { speed: 0.9 } },
      { type: 'motor', at: 'h3', settings: { turning: 100 }, lock: 'gardener.motor' },
      { type: 'sprinkler', at: 'h6' },
      { type: 'distance', at: 'a2', settings: { range: 2 }, lock: 'gardener.eye' },
      { type: 'moisture', at: 'a6' },
    ],
    obstacles: ['a4', 'd5'],
  },
};

export function byEntity<T>(make: (id: EntityId) => T): Record<EntityId, T> {
  return {
    lamp: make('lamp'),
    vacuum: make('vacuum'),
    hood: make('hood'),
    stove: make('stove'),
    sorter: make('sorter'),
    gardener: make('gardener'),
  };
}
