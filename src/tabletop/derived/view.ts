import { cloneData } from '../../engine/json.ts';
import type { Seat, Viewer } from '../../engine/rules.ts';
import { promptOf } from '../actions/refusal.ts';
import { pointsOf } from '../flow/scoring.ts';
import { cloneMemory, type Memory } from '../knowledge/memory.ts';
import { tidy } from '../knowledge/tidy.ts';
import type { Machine } from '../machine.ts';
import type { Face } from '../parts/types.ts';
import { isAmong } from '../stage.ts';
import { cloneFlow, type Flow } from '../state.ts';

/** Face-down cards that the viewer can't tell apart. */
export interface UnseenCards {
  /** Those that it knows to be among them. */
  readonly cards: readonly string[];
  /** Pairs of another group, and how many of that one's cards went in unseen. */
  readonly from: readonly number[];
  /** What none of those is. */
  readonly lacks: readonly string[];
}

/** All that one viewer knows. A part's key is its name, then any seat, then any cell: `farm.0.b2`. */
export interface TableView {
  readonly viewer: Viewer;
  readonly round: number;
  readonly phase: string;
  readonly turn: Seat;
  readonly out: readonly Seat[];
  /** What the viewer is asked, if it is to move. */
  readonly prompt: string | null;
  /** The viewer's move that is half made, or that waits for the others'. */
  readonly chosen: string | null;
  /** Bottom first: the id of a piece that the viewer sees or has kept track of, or else a place in `unseen`. */
  readonly zones: Readonly<Record<string, readonly (string | number)[]>>;
  readonly unseen: readonly UnseenCards[];
  /** The places of the pieces that were turned up, for the zones that have any. */
  readonly turnedUp: Readonly<Record<string, readonly number[]>>;
  readonly counters: Readonly<Record<string, number>>;
  readonly dice: Readonly<Record<string, readonly (Face | null)[]>>;
  readonly data: Readonly<Record<string, unknown>>;
  /** By seat, if they are open or the game is over. */
  readonly points: readonly number[] | null;
}

/** With what `sample` needs besides, which is no part of what authors are promised. */
export interface WholeView extends TableView {
  readonly inner: {
    readonly flow: Flow;
    /** The keys of the dice that were revealed. */
    readonly revealed: readonly string[];
    /** What everyone knows, and so what a seat can be sure that the others do. */
    readonly common: Memory | null;
    readonly isGuess: boolean;
  };
}

/** Builds views from the zones that a viewer sees and from its memory, and never from other zones. */
export function viewer({ stage, inventory, runner, lister, course }: Machine) {
  const ids = stage.pieces.all.map(({ id }) => id);
  const idOf = (kind: number) => ids[kind];
  const idOfValue = (value: number) => ids[value >> 1];
  const idOfEntry = (entry: number) => (entry < 0 ? ~entry : ids[entry]);
  const isOrdered = inventory.secrets.map((place) => place.isOrdered);
  // A copy of a record with all its keys is several times quicker to fill than an empty one.
  const blank = Object.fromEntries(
    inventory.places.map(({ key }): [string, (string | number)[]] => [key, []]),
  );

  return (who: Viewer): WholeView => {
    const { places, memories, flow, chosen, numbers, dice: cups } = stage.state;
    const number = stage.numberOf(who);
    const sees = (viewers: number) => flow.outcome !== null || isAmong(viewers, number);
    const known = memories && tidy(memories[number], isOrdered);
    const zones = { ...blank };
    const turnedUp: Record<string, number[]> = {};
    for (const place of inventory.places) {
      const values = places[place.number];
      zones[place.key] = sees(place.viewers)
        ? values.map(idOfValue)
        : (known?.places[place.secret].map(idOfEntry) ?? []);
      for (let at = 0; place.secret >= 0 && at < values.length; at++) {
        if (values[at] & 1) (turnedUp[place.key] ??= []).push(at);
      }
    }
    const counters: Record<string, number> = {};
    for (const { part } of inventory.counters) counters[part.key] = numbers[part.number];
    const dice: Record<string, (Face | null)[]> = {};
    const revealed: string[] = [];
    for (const { part } of inventory.cups) {
      const { key, sides, number: place, flag } = part.settings;
      dice[key] = cups[place].map((side) => (sees(part.viewers) ? sides[side] : null));
      if (numbers[flag]) revealed.push(key);
    }
    const data: Record<string, unknown> = {};
    inventory.dataNames.forEach((name, at) => (data[name] = cloneData(stage.state.data[at])));
    const own = who === 'spectator' ? null : chosen[who];
    const isAsked = who !== 'spectator' && flow.waiting.includes(who);
    const showsPoints = course.points && (course.openPoints || flow.outcome);
    return {
      viewer: who,
      round: flow.round,
      phase: runner.program.instructions[flow.at].phase,
      turn: flow.turn,
      out: flow.out,
      prompt: isAsked ? promptOf(stage, lister, runner.question, who) : null,
      chosen: own,
      zones,
      unseen: (known?.pools ?? []).map(({ cards, from, lacks }) => ({
        cards: cards.map(idOf),
        from,
        lacks: lacks.map(idOf),
      })),
      turnedUp,
      counters,
      dice,
      data,
      points: showsPoints ? stage.seats.map((seat) => pointsOf(course, seat)[0]) : null,
      inner: {
        flow: cloneFlow(flow),
        revealed,
        common: memories && { ...cloneMemory(memories[stage.seats.length]), isGuess: true },
        isGuess: memories?.[number].isGuess ?? false,
      },
    };
  };
}
