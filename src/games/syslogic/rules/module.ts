import type { Text } from '../content/text.ts';
import type { Body, World } from './world/world.ts';

export const [NORTH, EAST, SOUTH, WEST] = [0, 1, 2, 3];

export interface Port {
  readonly id: string;
  /** Before the module is turned. A side has at most one port. */
  readonly side: number;
  readonly about: Text;
}

/** A setting is a number: a slider's value, or the place of a choice in its list. */
export type Setting = { readonly name: Text; readonly initial: number } & (
  | { readonly min: number; readonly max: number; readonly step: number; readonly unit?: string }
  | { readonly choices: readonly Text[] }
);

export interface Context {
  /** In the order of the module's `inputs`. */
  readonly inputs: readonly number[];
  readonly settings: Readonly<Record<string, number>>;
  /** The module's own, from tick to tick. It starts empty. */
  readonly memory: number[];
  readonly world: World;
  readonly body: Body;
}

/** One entry of the tile database. */
export interface Module {
  readonly family: 'logic' | 'sensor' | 'actor';
  readonly name: Text;
  readonly about: Text;
  readonly colour: string;
  /** An SVG path, stroked in a box of 24 by 24. */
  readonly glyph: string;
  readonly inputs?: readonly Port[];
  readonly outputs?: readonly Port[];
  readonly settings?: Readonly<Record<string, Setting>>;
  /** Each replaces the module's memory. */
  readonly buttons?: Readonly<Record<string, { name: Text; memory: readonly number[] }>>;
  /** Once a tick. Returns the outputs in their order. */
  run?(context: Context): readonly number[];
  /** On every physics step, with the inputs of the last tick. */
  act?(context: Context, seconds: number): void;
}
