import type { Rng } from '../../engine/rng.ts';
import type { Seat } from '../../engine/rules.ts';
import { NOBODY, type Stage } from '../stage.ts';
import { call, type Choice, type Deed } from './deed.ts';
import { Paths, type Path } from './paths.ts';

/** What a seat is asked. */
export interface Question {
  readonly deeds: readonly Deed[];
  readonly isOptional: boolean;
  /** The move that declines. */
  readonly pass: string;
  readonly isTogether: boolean;
}

const NONE: readonly unknown[] = [];
const MOST_LISTINGS = 0x3fffffff;

/** Lists legal moves. A choice is offered only if its action can be finished. */
export class Lister {
  readonly paths: Paths;
  private listing = 0;
  /** The first `count` are the legal moves that were last gathered. */
  private readonly found: Path[] = [];
  private count = 0;

  constructor(
    private readonly stage: Stage,
    private readonly deeds: readonly Deed[],
  ) {
    this.paths = new Paths(deeds, stage.pieces.all);
  }

  list(question: Question, seat: Seat, out: string[]): void {
    const mayPass = this.gather(question, seat);
    for (let at = 0; at < this.count; at++) out.push(this.found[at].text);
    if (mayPass) out.push(question.pass);
  }

  /** Any legal move, as `rng.pick` would take it from the list. A pass has no path. */
  any(question: Question, seat: Seat, rng: Rng): Path | undefined {
    const mayPass = this.gather(question, seat);
    const place = rng.int(mayPass ? this.count + 1 : this.count);
    return place < this.count ? this.found[place] : undefined;
  }

  /** An action with what it is given. */
  start({ number, givens }: Deed, seat: Seat): Path {
    let path = this.paths.roots[number];
    for (let made = 0; made < givens; made++) [path] = this.offered(path, seat);
    return path;
  }

  /** The path of a legal move. */
  find(text: string, seat: Seat): Path {
    const path = this.paths.known(text) ?? this.trail(text, seat).at(-1);
    if (path?.text !== text) throw new Error(`${text} is not a move of seat ${seat}`);
    return path;
  }

  /** The paths from a move's action on, as far as each choice is among the options. */
  trail(text: string, seat: Seat): Path[] {
    const [name, ...parts] = text.split(':');
    const deed = this.deeds.find((one) => one.name === name);
    const trail = deed ? [this.paths.roots[deed.number]] : [];
    for (const [depth, part] of parts.entries()) {
      const path = trail.at(depth);
      const found = (path ? this.offered(path, seat) : []).filter(
        (next) => next.text === `${path?.text}:${part}`,
      );
      if (found.length > 1) throw new Error(`Two options of ${name} are both called ${part}`);
      trail.push(...found);
    }
    return trail;
  }

  /** Every option of a path's next choice, whether or not it is allowed. */
  offered(path: Path, seat: Seat): Path[] {
    const options = path.choice?.options(seat, path.chosen) ?? [];
    return [...new Set(options.map((value) => this.paths.after(path, value)))];
  }

  /**
   * Fills `found`, and returns whether the seat may pass. One that can do nothing else must, since to
   * skip it would tell the others that.
   */
  private gather({ deeds, isOptional }: Question, seat: Seat): boolean {
    const { stage, paths } = this;
    const begun = stage.state.chosen[seat];
    paths.trim();
    this.count = 0;
    stage.reader = seat;
    if (begun !== null) this.extend(this.find(begun, seat), seat);
    for (let at = 0; begun === null && at < deeds.length; at++) {
      if (this.isOpen(deeds[at], seat)) this.extend(this.start(deeds[at], seat), seat);
    }
    stage.reader = NOBODY;
    return begun === null && (isOptional || this.count === 0);
  }

  private isOpen({ tests }: Deed, seat: Seat): boolean {
    for (let at = 0; at < tests.length; at++) if (tests[at](seat) !== true) return false;
    return true;
  }

  private extend(path: Path, seat: Seat): void {
    const { choice } = path;
    if (!choice) this.found[this.count++] = path;
    else if (!choice.follow || !this.scan(path, choice, seat, true, choice.follow)) {
      this.scan(path, choice, seat, true, undefined);
    }
  }

  /** Returns whether an option is allowed. Unless it `keeps` them, it stops at the first. */
  private scan(
    path: Path,
    choice: Choice,
    seat: Seat,
    keeps: boolean,
    follow: Choice['follow'],
  ): boolean {
    const { test } = choice;
    const { byKind, chosen } = path;
    const held = choice.zone === undefined ? undefined : choice.zone(seat, chosen).read();
    const options = held ? NONE : choice.options(seat, chosen);
    const length = held ? held.length : options.length;
    const listing = (this.listing = (this.listing + 1) & MOST_LISTINGS);
    let isAny = false;
    for (let at = 0; at < length; at++) {
      const next = held
        ? (byKind[held[at] >> 1] ?? this.paths.afterKind(path, held[at] >> 1))
        : this.paths.after(path, options[at]);
      if (next.listing === listing) continue;
      next.listing = listing;
      if (test && call(test, seat, next.chosen) !== true) continue;
      if (follow && call(follow, seat, next.chosen) !== true) continue;
      if (next.choice && !this.scan(next, next.choice, seat, false, undefined)) continue;
      if (!keeps) return true;
      this.found[this.count++] = next;
      isAny = true;
    }
    return isAny;
  }
}
