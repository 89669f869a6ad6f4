// The cells of each kind of board, and which of them touch.
import { range } from '../lists.ts';
import type { BoardKind } from '../shown/manifest.ts';

export interface Site {
  readonly name: string;
  readonly x: number;
  readonly y: number;
}

export interface Shape {
  readonly kind: BoardKind;
  readonly sites: readonly Site[];
  /** For each site, the places of its neighbours. */
  readonly links: readonly (readonly number[])[];
  readonly loops?: boolean;
}

type Offset = readonly [number, number];

const SIDES: Offset[] = [[0, -1], [1, 0], [0, 1], [-1, 0]]; // prettier-ignore
const CORNERS: Offset[] = [[1, -1], [1, 1], [-1, 1], [-1, -1]]; // prettier-ignore
const HEX_SIDES: Offset[] = [[1, -1], [1, 0], [0, 1], [-1, 1], [-1, 0], [0, -1]]; // prettier-ignore
const LETTERS = 'abcdefghijklmnopqrstuvwxyz';
const MOST_CELLS = 1000;

function checked(what: string, count: number, least: number, most: number): number {
  if (Number.isInteger(count) && count >= least && count <= most) return count;
  throw new RangeError(
    `A board's ${what} must be a whole number from ${least} to ${most}, not ${count}`,
  );
}

function linked(kind: BoardKind, sites: readonly Site[], offsets: readonly Offset[]): Shape {
  const places = new Map(sites.map(({ x, y }, place) => [`${x} ${y}`, place]));
  const links = sites.map(({ x, y }) =>
    offsets.flatMap(([right, down]) => places.get(`${x + right} ${y + down}`) ?? []),
  );
  return { kind, sites, links };
}

export function gridShape(columns: number, rows: number, diagonals: boolean): Shape {
  const across = range(0, checked('columns', columns, 1, LETTERS.length) - 1);
  const sites = range(0, checked('rows', rows, 1, LETTERS.length) - 1).flatMap((y) =>
    across.map((x) => ({ name: `${LETTERS[x]}${y + 1}`, x, y })),
  );
  return linked('grid', sites, diagonals ? [...SIDES, ...CORNERS] : SIDES);
}

export function hexShape(radius: number): Shape {
  const span = range(-checked('radius', radius, 1, 12), radius);
  const sites = span.flatMap((y) =>
    span
      .filter((x) => Math.abs(x + y) <= radius)
      .map((x) => ({ name: `${LETTERS[x + radius]}${y + radius + 1}`, x, y })),
  );
  return linked('hexes', sites, HEX_SIDES);
}

export function trackShape(length: number, loops: boolean): Shape {
  const steps = range(0, checked('length', length, 1, MOST_CELLS) - 1);
  const links = steps.map((step) => {
    const beside = [step - 1, step + 1].map((one) => (loops ? (one + length) % length : one));
    return [...new Set(beside)].filter((one) => one >= 0 && one < length && one !== step);
  });
  return { kind: 'track', sites: steps.map((x) => ({ name: `${x}`, x, y: 0 })), links, loops };
}

/** A link that is named at one end goes both ways. */
export function mapShape(given: Readonly<Record<string, readonly string[]>>): Shape {
  const named = new Map(Object.entries(given));
  const names = [...new Set([...named.keys(), ...[...named.values()].flat()])];
  checked('number of cells', names.length, 1, MOST_CELLS);
  const spoilt = names.find((name) => /[\s:+]/.test(name));
  if (spoilt) throw new Error(`The cell "${spoilt}" has a space, a colon or a plus in its name`);
  const leads = (from: string, to: string) => named.get(from)?.includes(to);
  const links = names.map((name) =>
    names.flatMap((other, place) => (leads(name, other) || leads(other, name) ? place : [])),
  );
  return { kind: 'map', sites: names.map((name, x) => ({ name, x, y: 0 })), links };
}
