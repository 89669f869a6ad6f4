import { BELT, CAT, FLOWERS, PAN, SOIL, WASH, WEATHER } from '../../content/home.ts';
import type { Colour, Point } from '../../content/home.ts';
import { ENTITIES, type EntityId, byEntity } from '../../content/entities.ts';
import { Rng } from '../../../../engine/index.ts';

export const TICK_RATE = 10;
export const CHANNELS = ['1', '2', '3'] as const;

const CRUMBS = 40;
const DRYING = 0.002;
const BASKET_SIZE = 8;

export interface Body extends Point {
  /** In degrees. It is not wrapped, so that a drawing can turn smoothly. */
  heading: number;
  touching: boolean;
  /** How hard each of its actors works, from 0 to 1. */
  effort: Partial<Record<string, number>>;
}

export interface Sock {
  readonly id: number;
  readonly colour: Colour;
  x: number;
}

export type Basket = 'near' | 'far' | 'end';

export interface World {
  ticks: number;
  bodies: Record<EntityId, Body>;
  cat: Point & { pose: 'coming' | 'visiting' | 'going' | 'away' };
  crumbs: (Point & { readonly id: number })[];
  eaten: number;
  soil: number[];
  smoke: number;
  temperature: number;
  /** How far the belt has run. */
  belt: number;
  washed: number;
  socks: Sock[];
  /** The last few socks in each. */
  baskets: Record<Basket, Sock[]>;
  /** What was sent on each channel in the last tick, and so far in this one. */
  heard: number[];
  sent: number[];
  /** Ticks for which something has been so. */
  timers: Partial<Record<string, number>>;
  /** What has happened in this tick. */
  events: string[];
}

// Every home starts the same, so that a circuit that works once works again.
const scatter = new Rng('crumbs');
const CRUMB_TRAIL = Array.from({ length: CRUMBS }, (_, id) =>
  id < 6
    ? { id, x: 2 + id * 0.7, y: 3.1 + scatter.float() * 0.3 }
    : { id, x: 0.7 + scatter.float() * 5.4, y: 1.7 + scatter.float() * 3.1 },
);

export function newWorld(): World {
  return {
    ticks: 0,
    bodies: byEntity((id) => ({ ...ENTITIES[id].start, touching: false, effort: {} })),
    cat: { ...CAT.rug, pose: 'away' },
    crumbs: CRUMB_TRAIL.map((crumb) => ({ ...crumb })),
    eaten: 0,
    soil: FLOWERS.map((_, index) => SOIL[index]),
    smoke: 0,
    temperature: WEATHER.start,
    belt: 0,
    washed: 0,
    socks: [],
    baskets: { near: [], far: [], end: [] },
    heard: CHANNELS.map(() => 0),
    sent: CHANNELS.map(() => 0),
    timers: {},
    events: [],
  };
}

export function panSmokes({ ticks }: World): boolean {
  const phase = (ticks / TICK_RATE) % PAN.every;
  return phase >= PAN.from && phase < PAN.to;
}

export function dropSock(world: World, sock: Sock, basket: Basket): void {
  world.socks = world.socks.filter((other) => other !== sock);
  world.baskets[basket] = [...world.baskets[basket], sock].slice(-BASKET_SIZE);
  world.events.push(`sock.${sock.colour}.${basket}`);
}

function walkCat({ cat, ticks }: World): void {
  const half = CAT.rest + CAT.walk;
  const phase = (ticks / TICK_RATE) % (2 * half);
  const walked = Math.max(0, (phase % half) - CAT.rest) / CAT.walk;
  const [from, to] = phase < half ? [CAT.rug, CAT.cushion] : [CAT.cushion, CAT.rug];
  cat.x = from.x + (to.x - from.x) * walked;
  if (phase < half) cat.pose = walked > 0 ? 'coming' : 'away';
  else cat.pose = walked > 0 ? 'going' : 'visiting';
}

/** What the home does by itself in one physics step. */
export function live(world: World, seconds: number): void {
  walkCat(world);
  const smoke = (panSmokes(world) ? PAN.smoke : 0) - PAN.clearing;
  world.smoke = Math.min(1, Math.max(0, world.smoke + smoke * seconds));
  world.temperature -= (world.temperature - WEATHER.outside) * WEATHER.loss * seconds;
  world.soil = world.soil.map((moisture) => Math.max(0, moisture - DRYING * seconds));
  if (world.belt >= world.washed * BELT.gap) {
    world.socks.push({ id: world.washed, colour: WASH[world.washed % WASH.length], x: BELT.from });
    world.washed++;
  }
  for (const sock of world.socks) if (sock.x >= BELT.to) dropSock(world, sock, 'end');
}
