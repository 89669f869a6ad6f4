import { Rng } from '../../../engine/rng.ts';
import type { Rules, Seat } from '../../../engine/rules.ts';
import type { Subject } from '../subject.ts';
import { momentsOf, type Moment } from './forks.ts';
import { matters } from './matters.ts';
import { leavesOf, placesOf, type Place } from './places.ts';
import { record, whereIn, type Recording } from './recording.ts';

/** For each game that was asked for. */
const RECORDINGS = 4;
/** Games without `hidden` have no samples to be held against them, so fewer will do. */
const PLAIN_RECORDINGS = 1;
const MOST_RECORDINGS = 160;
const FORKED = 40;
const LONGEST = 150;
const SHORTEST = 8;
/** All the recorded states together hold about this many values for each recording, at most. */
const VALUES = 25_000;

/** Recorded games and their forks, from which the checks of secrets reason. */
export class Evidence {
  readonly rules: Rules;
  readonly games: Recording[] = [];
  readonly moments: Moment[] = [];
  readonly places: readonly Place[];
  readonly rng: Rng;

  constructor(readonly subject: Subject) {
    const { rules, watch, trail } = subject;
    this.rules = rules;
    this.rng = new Rng(`${subject.seed}/secrets`);
    const trial = watch(() => record(subject, 0, SHORTEST));
    const size = leavesOf(trial.steps.at(-1)?.state).length;
    const length = Math.max(SHORTEST, Math.min(LONGEST, Math.floor(VALUES / size)));
    const wanted = Math.min(
      (rules.hidden ? RECORDINGS : PLAIN_RECORDINGS) * subject.games,
      MOST_RECORDINGS,
    );
    for (let index = 0; index < wanted; index++) {
      watch(() => {
        const game = record(subject, index, length);
        this.games.push(game);
        if (subject.hasView && index < FORKED) this.moments.push(...momentsOf(rules, game));
      });
    }
    Object.assign(trail, whereIn(trial, 0));
    const states = this.games.flatMap(({ steps }) =>
      [0, 1, steps.length >> 1, steps.length - 1].map((at) => (steps.at(at) ?? steps[0]).state),
    );
    this.places = placesOf(states, rules.seats);
  }

  matters(one: unknown, other: unknown, seat: Seat): boolean {
    return this.subject.watch(() => matters(this.rules, [one, other], seat, this.rng));
  }

  /** A state that `hidden.sample` invents for an actor in a recorded game. */
  sample(game: Recording, at: number, seat: Seat): unknown {
    const { rules, rng, subject } = this;
    Object.assign(subject.trail, whereIn(game, at));
    return rules.hidden?.sample(structuredClone(rules.view(game.steps[at].state, seat)), seat, rng);
  }
}

/** At most `count` of the items, evenly spread. */
export function spread<T>(items: readonly T[], count: number): T[] {
  if (items.length <= count) return [...items];
  return Array.from({ length: count }, (_, at) => items[Math.floor((at * items.length) / count)]);
}
