// The shape of a level. `faults.ts` has what a well-shaped level can still get wrong.
import { z } from 'zod';

export const FORMAT = 'playbench-smuggler';

export const LIMITS = {
  zones: 12,
  cargoTypes: 16,
  count: 10_000,
  conflicts: 64,
  routes: 66,
  beams: 12,
  schedule: 6,
  cover: 9,
  title: 80,
  beat: 120,
  speech: 600,
  /** Different loads that the hold could take. Each is a move. */
  loads: 20_000,
  characters: 100_000,
} as const;

// prettier-ignore
export const QUIRKS = [
  'hulking', 'pack', 'herd', 'warden', 'lonely', 'brazen', 'glowing', 'respectable', 'snitch',
] as const;
export const EFFECTS = ['patrolled', 'dark', 'stash'] as const;
// prettier-ignore
export const CARGO_LOOKS = [
  'fox', 'hen', 'grain', 'monk', 'raider', 'hound', 'ox', 'rat', 'sheep', 'cat', 'blob', 'cheese',
  'gem', 'egg', 'duchess', 'parrot',
] as const;
export const ZONE_LOOKS = ['farm', 'port', 'rock', 'ice', 'giant', 'lava', 'station'] as const;

export type Quirk = (typeof QUIRKS)[number];
export type Effect = (typeof EFFECTS)[number];
export type CargoLook = (typeof CARGO_LOOKS)[number];
export type ZoneLook = (typeof ZONE_LOOKS)[number];

const ID_RULE = 'an id is a letter, then up to 31 letters, digits, "-" or "_"';
const id = z.string().regex(/^\p{L}[\p{L}\p{N}_-]{0,31}$/u, ID_RULE);
export const nameSchema = z.string().max(40);
const count = z
  .int()
  .min(0, 'a count cannot be negative')
  .max(LIMITS.count, `a count is at most ${LIMITS.count}`);
const effects = z.array(z.enum(EFFECTS)).max(EFFECTS.length).default([]);

function byId<Value extends z.ZodType>(value: Value) {
  return z.record(id, value, {
    error: ({ code }) => (code === 'invalid_key' ? ID_RULE : undefined),
  });
}

const cargoSchema = z.strictObject({
  name: nameSchema.optional(),
  plural: nameSchema.optional(),
  look: z.enum(CARGO_LOOKS).optional(),
  illegal: z.boolean().default(false),
  quirks: z.array(z.enum(QUIRKS)).max(QUIRKS.length).default([]),
});

const conflictSchema = z.strictObject({
  threat: id,
  victim: id,
  when: z.enum(['present', 'outnumbers']),
});

const zoneSchema = z.strictObject({
  id,
  name: nameSchema.optional(),
  look: z.enum(ZONE_LOOKS).optional(),
  cargo: byId(count).default({}),
  /** So many items of any kind, or so many of each listed kind and no others. */
  slots: z.union([count, byId(count)], 'give a count, or a count for each cargo type').optional(),
  effects,
});

const routeSchema = z.strictObject({ from: id, to: id });

const beamSchema = z.strictObject({
  zone: id.optional(),
  route: routeSchema.optional(),
  /** Scans only flights that go the way that `route` is written. */
  oneWay: z.boolean().default(false),
  /** Whether it scans on the first flight, the second and so on. It repeats. */
  schedule: z.array(z.boolean()).min(1).max(LIMITS.schedule).default([true]),
  /** Legal items needed for each illegal one. */
  cover: z.int().min(1).max(LIMITS.cover).default(1),
});

export const levelShape = z.strictObject({
  format: z.literal(FORMAT),
  version: z.literal(1),
  name: z.string().max(LIMITS.title).default('Untitled'),
  story: z
    .strictObject({
      beat: z.string().max(LIMITS.beat).default(''),
      brief: z.string().max(LIMITS.speech).default(''),
      debrief: z.string().max(LIMITS.speech).default(''),
    })
    .optional(),
  par: z.int().min(0).max(1_000_000).optional(),
  cargo: byId(cargoSchema).default({}),
  conflicts: z.array(conflictSchema).max(LIMITS.conflicts).default([]),
  zones: z.array(zoneSchema).min(1).max(LIMITS.zones),
  routes: z.array(routeSchema).max(LIMITS.routes),
  beams: z.array(beamSchema).max(LIMITS.beams).default([]),
  ship: z.strictObject({
    at: id,
    capacity: count.min(1),
    minLoad: count.default(0),
    guards: z.boolean().default(true),
    effects,
  }),
  goal: id,
});

export type Level = z.infer<typeof levelShape>;
export type CargoType = z.infer<typeof cargoSchema>;
export type Zone = z.infer<typeof zoneSchema>;
export type Route = z.infer<typeof routeSchema>;
export type Beam = z.infer<typeof beamSchema>;

/** Every cargo type, whether it is described or only counted in a zone. */
export function cargoIds(level: Level): string[] {
  const placed = level.zones.flatMap((zone) => Object.keys(zone.cargo));
  return [...new Set([...placed, ...Object.keys(level.cargo)])];
}

/** Looks an id up without falling for `constructor` and its kin. */
export function entryOf<T>(record: Readonly<Record<string, T>>, key: string): T | undefined {
  return Object.hasOwn(record, key) ? record[key] : undefined;
}

export function cargoTypeOf(level: Level, cargoId: string): CargoType {
  return entryOf(level.cargo, cargoId) ?? { illegal: false, quirks: [] };
}

export function joins(route: Route, one: string, other: string): boolean {
  return (route.from === one && route.to === other) || (route.from === other && route.to === one);
}
