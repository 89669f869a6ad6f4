import { CARGO_LOOKS, cargoTypeOf, type CargoLook } from '../../rules/level.ts';
import type { World } from '../../rules/world.ts';
import { BODIES } from './bodies.tsx';
import { Face, type Mood } from './face.tsx';
import { GOLD, OUTLINE } from './palette.ts';

/** The casts of the old riddles, as near as they are drawn. */
const UNDERSTUDIES = new Map<string, CargoLook>([
  ['missionary', 'monk'],
  ['cannibal', 'raider'],
  ['wolf', 'fox'],
  ['goat', 'sheep'],
  ['goose', 'hen'],
  ['cabbage', 'grain'],
]);

/** A type with no look of its own takes the one that its id names, or else one that is free. */
export function lookOf({ level, types }: World, type: number): CargoLook {
  const chosen = types.map(
    (id) =>
      cargoTypeOf(level, id).look ??
      CARGO_LOOKS.find((look) => look === id) ??
      UNDERSTUDIES.get(id),
  );
  const free = CARGO_LOOKS.filter((look) => !chosen.includes(look));
  return chosen[type] ?? free[chosen.slice(0, type).filter((look) => !look).length];
}

interface CreatureProps {
  readonly look: CargoLook;
  readonly mood?: Mood;
}

/** Stands on the origin, 100 tall. */
export function Creature({ look, mood = 'calm' }: CreatureProps) {
  const { shape, eyes, beak } = BODIES[look];
  return (
    <g {...OUTLINE}>
      {look === 'egg' && <circle cy={-46} r={52} fill={GOLD} opacity={0.3} stroke="none" />}
      {shape}
      <Face mood={mood} y={eyes} scale={0.92} mouth={!beak} />
      {beak}
    </g>
  );
}

/** A creature among words, which must name it. */
export function CreatureIcon(props: CreatureProps) {
  return (
    <svg className="smuggler-icon" viewBox="-52 -104 104 108" aria-hidden>
      <Creature {...props} />
    </svg>
  );
}
