// Every way in which pieces change zone, with what each viewer learns. Nothing else adds or removes one.
import type { Entry, Memory } from '../knowledge/memory.ts';
import { mix, seeAt, seeLeave } from '../knowledge/noticing.ts';
import { empty, insertAt, insertSorted, removeAt } from '../lists.ts';
import { isAmong, type Stage } from '../stage.ts';

/** What a transfer needs to know of a zone. */
export interface Spot {
  readonly key: string;
  /** Its number among the state's places, and among a memory's. An open zone has none there. */
  readonly number: number;
  readonly secret: number;
  readonly viewers: number;
  readonly isOrdered: boolean;
}

const sees = ({ viewers }: Spot, viewer: number) => isAmong(viewers, viewer);

/** Moves one piece, and returns its kind. `toPlace` counts once it has left. */
export function carry(stage: Stage, from: Spot, place: number, to: Spot, toPlace = -1): number {
  const { places, memories } = stage.change();
  const value = removeAt(places[from.number], place);
  const kind = value >> 1;
  const target = places[to.number];
  if (!to.isOrdered) insertSorted(target, kind << 1);
  else if (toPlace < 0) target.push(kind << 1);
  else insertAt(target, toPlace, kind << 1);
  if (memories && (from.secret >= 0 || to.secret >= 0)) {
    for (let viewer = 0; viewer < memories.length; viewer++) {
      const memory = memories[viewer];
      const isSeen = sees(to, viewer);
      const entry = sees(from, viewer) ? kind : leave(memory, from, place, isSeen ? kind : -1);
      if (isSeen) continue;
      if (to.isOrdered && toPlace >= 0) insertAt(memory.places[to.secret], toPlace, entry);
      else memory.places[to.secret].push(entry);
    }
  }
  if (stage.emit) tellMove(stage, from, to, value);
  return kind;
}

/** `kind` is -1 if the viewer doesn't get to see the piece. */
function leave(memory: Memory, from: Spot, place: number, kind: number): Entry {
  const entries = memory.places[from.secret];
  if (from.isOrdered) {
    if (kind >= 0) seeAt(memory, entries, place, kind);
    return removeAt(entries, place);
  }
  if (kind >= 0) {
    seeLeave(memory, entries, kind);
    return kind;
  }
  mix(memory, entries);
  return removeAt(entries, entries.length - 1);
}

/** Moves so many pieces off the top of an ordered zone, one after another. */
export function carryTop(stage: Stage, from: Spot, to: Spot, count: number): void {
  const { places, memories } = stage.change();
  const source = places[from.number];
  const rest = source.length - count;
  for (let viewer = 0; memories && viewer < memories.length; viewer++) {
    const memory = memories[viewer];
    const entries = sees(from, viewer) ? undefined : memory.places[from.secret];
    const target = sees(to, viewer) ? undefined : memory.places[to.secret];
    for (let place = source.length - 1; place >= rest; place--) {
      const kind = source[place] >> 1;
      if (entries && !target) seeAt(memory, entries, place, kind);
      const entry = entries?.pop() ?? kind;
      target?.push(entry);
    }
  }
  for (let moved = 0; moved < count; moved++)
    land(stage, from, to, places[to.number], source.pop() ?? 0);
}

/** Moves all that a zone holds, and keeps the order. It is not for a hand that goes to a hidden pile. */
export function carryAll(stage: Stage, from: Spot, to: Spot): void {
  const { places, memories } = stage.change();
  const source = places[from.number];
  for (let viewer = 0; memories && viewer < memories.length; viewer++) {
    const memory = memories[viewer];
    const entries = sees(from, viewer) ? undefined : memory.places[from.secret];
    const target = sees(to, viewer) ? undefined : memory.places[to.secret];
    if (entries && !target && !from.isOrdered) {
      for (let at = 0; at < source.length; at++) seeLeave(memory, entries, source[at] >> 1);
    } else if (entries && !target) seeAll(memory, from, source);
    for (let at = 0; target && at < source.length; at++)
      target.push(entries ? entries[at] : source[at] >> 1);
    if (entries) empty(entries);
  }
  for (let at = 0; at < source.length; at++) land(stage, from, to, places[to.number], source[at]);
  empty(source);
}

/** `carryAll` along several routes at the same time, between zones that are alike. */
export function carryRound(
  stage: Stage,
  routes: readonly (readonly [from: Spot, to: Spot])[],
): void {
  const { places, memories } = stage.change();
  memories?.forEach((memory, viewer) => {
    // Seeing may rename a memory's entries, so none is in the air until all are seen.
    for (const [from, to] of routes) {
      if (!sees(from, viewer) && sees(to, viewer)) seeAll(memory, from, places[from.number]);
    }
    const lifted = routes.map(([from]) =>
      sees(from, viewer)
        ? places[from.number].map((value) => value >> 1)
        : memory.places[from.secret].splice(0),
    );
    routes.forEach(([, to], route) => {
      if (!sees(to, viewer))
        for (const entry of lifted[route]) memory.places[to.secret].push(entry);
    });
  });
  const lifted = routes.map(([from]) => places[from.number].splice(0));
  routes.forEach(([from, to], route) => {
    for (const value of lifted[route]) land(stage, from, to, places[to.number], value);
  });
}

function land(stage: Stage, from: Spot, to: Spot, target: number[], value: number): void {
  if (to.isOrdered) target.push(value & ~1);
  else insertSorted(target, value & ~1);
  if (stage.emit) tellMove(stage, from, to, value);
}

/** The viewer sees every piece of a zone, which holds these values. */
export function seeAll(memory: Memory, spot: Spot, values: readonly number[]): void {
  const entries = memory.places[spot.secret];
  for (let place = 0; place < values.length; place++) {
    if (spot.isOrdered) seeAt(memory, entries, place, values[place] >> 1);
    else seeLeave(memory, entries, values[place] >> 1);
  }
  for (let at = 0; !spot.isOrdered && at < values.length; at++) entries.push(values[at] >> 1);
}

function tellMove(stage: Stage, from: Spot, to: Spot, value: number): void {
  const knew = value & 1 ? stage.everyone : from.viewers;
  const move = { type: 'move', from: from.key, to: to.key } as const;
  const piece = stage.pieces.all[value >> 1].id;
  stage.tell(knew | to.viewers, { ...move, piece }, (to.viewers & ~knew) !== 0, {
    ...move,
    piece: null,
  });
}
