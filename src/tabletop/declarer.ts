import type { Seat } from '../engine/rules.ts';
import type { Inventory } from './parts/inventory.ts';
import { gridShape, hexShape, mapShape, trackShape } from './parts/shapes.ts';
import type { CounterSettings, DiceSettings, Face, Sight, ZoneSettings } from './parts/types.ts';
import type { Piece } from './pieces.ts';
import type { ZoneKind } from './shown/manifest.ts';
import type { Stage } from './stage.ts';
import { capital, partText, spaced } from './words.ts';

type Zoned = ZoneSettings<Piece>;
type Faced<Settings> = Settings & { readonly faces?: Sight };

const ZONE = ['holds', 'faces', 'order', 'reshuffle', 'refill'];

/** The functions that declare parts: shared ones, or one for each seat. */
export function declarer(stage: Stage, inventory: Inventory, isEach: boolean) {
  const declare =
    <Settings extends object>(
      known: readonly string[],
      make: (name: string, seat: Seat | undefined, settings: Settings) => unknown,
    ) =>
    (name: string, settings: Settings) => {
      const stray = Object.keys(settings ?? {}).find((key) => !known.includes(key));
      if (stray)
        throw new Error(`${name} has no setting ${stray}. It may have ${known.join(', ')}`);
      const given = { ...settings };
      return isEach
        ? stage.seats.map((seat) => make(name, seat, given))
        : make(name, undefined, given);
    };
  const zone = (kind: ZoneKind, usual: Zoned) =>
    declare(ZONE, (name, seat, settings: Zoned) =>
      inventory.zone(name, seat, { ...usual, ...settings }, kind),
    );
  return {
    pile: zone('pile', { faces: 'none' }),
    row: zone('row', {}),
    bag: zone('bag', { faces: 'none', order: 'none' }),
    hand: zone('hand', { faces: 'owner', order: 'none' }),
    grid: declare(
      ['columns', 'rows', 'diagonals', 'faces'],
      (name, seat, given: Faced<{ columns: number; rows: number; diagonals?: boolean }>) =>
        inventory.board(
          name,
          seat,
          gridShape(given.columns, given.rows, given.diagonals ?? false),
          given.faces,
        ),
    ),
    hexes: declare(['radius', 'faces'], (name, seat, given: Faced<{ radius: number }>) =>
      inventory.board(name, seat, hexShape(given.radius), given.faces),
    ),
    track: declare(
      ['length', 'loops', 'faces'],
      (name, seat, given: Faced<{ length: number; loops?: boolean }>) =>
        inventory.board(name, seat, trackShape(given.length, given.loops ?? false), given.faces),
    ),
    map: declare(
      ['links', 'faces'],
      (name, seat, given: Faced<{ links: Record<string, string[]> }>) =>
        inventory.board(name, seat, mapShape(given.links), given.faces),
    ),
    counter: declare(['start', 'min', 'max'], (name, seat, given: CounterSettings) =>
      inventory.counter(name, seat, given),
    ),
    dice: declare(['count', 'sides', 'faces'], (name, seat, given: DiceSettings<Face>) =>
      inventory.dice(name, seat, given),
    ),
    token: declare([], (name, seat) => {
      stage.declare('token', name, seat);
      if (seat === undefined) return stage.pieces.add(name, { name: capital(spaced(name)) });
      return stage.pieces.add(`${name}-${seat}`, { name: partText(name, seat), seat });
    }),
  };
}
