// A turn's events, cut into the moments that the arena shows one by one.
import type { Seat } from '../../../engine/index.ts';
import type { Event } from './events.ts';
import { FAMILIES } from './kinds.ts';
import type { Standing } from './state.ts';

export type Reveal = Extract<Event, { type: 'reveal' }>;
export type Attack = Extract<Event, { type: 'attack' }>;

export interface Beat {
  readonly event: Exclude<Event, { type: 'ready' }>;
  /** Only an attack has the first two. */
  readonly phase: 'windup' | 'release' | 'impact';
  readonly milliseconds: number;
  readonly before: readonly Standing[];
  readonly reveal: Reveal;
  /** How many attacks have begun. */
  readonly attacks: number;
}

const MILLISECONDS = {
  reveal: 1000,
  windup: 260,
  cutIn: 1000,
  release: 200,
  impact: 560,
  combo: 950,
  burn: 750,
  fall: 1700,
};

export function beatsOf(events: readonly Event[]): Beat[] {
  const beats: Beat[] = [];
  let reveal: Reveal | undefined;
  let attacks = 0;
  for (const event of events) {
    if (event.type === 'reveal') [reveal, attacks] = [event, 0];
    if (event.type === 'ready' || !reveal) continue;
    if (event.type === 'attack') attacks++;
    const before = event.type === 'reveal' ? event.after : beats[beats.length - 1].event.after;
    for (const [phase, milliseconds] of phasesOf(event)) {
      beats.push({ event, phase, milliseconds, before, reveal, attacks });
    }
  }
  return beats;
}

function phasesOf(event: Beat['event']): [Beat['phase'], number][] {
  if (event.type !== 'attack') return [['impact', MILLISECONDS[event.type]]];
  if (event.result === 'stunned') return [['impact', MILLISECONDS.combo]];
  const isSuper = FAMILIES[event.kind] === 'super';
  return [
    ['windup', isSuper ? MILLISECONDS.cutIn : MILLISECONDS.windup],
    ['release', MILLISECONDS.release],
    ['impact', isSuper || event.combo !== null ? MILLISECONDS.combo : MILLISECONDS.impact],
  ];
}

export function durationOf(events: readonly Event[]): number {
  return beatsOf(events).reduce((sum, { milliseconds }) => sum + milliseconds, 0);
}

/** The fighters as they are shown during a beat. */
export function standingsAt({ phase, before, event }: Beat): readonly Standing[] {
  return phase === 'impact' ? event.after : before;
}

export function changeIn(beat: Beat, seat: Seat, field: keyof Standing): number {
  return standingsAt(beat)[seat][field] - beat.before[seat][field];
}
