// How a screen or a printer finds the declarations behind a game's rules. An author's game brings
// its own copy of the kit, so they are known by a mark.
import { isRecord } from '../../engine/json.ts';
import type { Seat } from '../../engine/rules.ts';
import type { TableView } from '../derived/view.ts';
import type { Manifest } from './manifest.ts';
import type { Asking } from './offers.ts';

export interface TableHost {
  manifest(): Manifest;
  /** Absent where the author replaced the moves, which are then only text. */
  ask?(view: TableView, seat: Seat, begun: string | null): Asking;
}

export const HOST = Symbol.for('playbench.table');

const isHost = (value: unknown): value is TableHost => isRecord(value);

/** `undefined` for rules that were not made with the kit, or that have a view of their own. */
export function hostOf(rules: object): TableHost | undefined {
  const host: unknown = Reflect.get(rules, HOST);
  return isHost(host) ? host : undefined;
}
