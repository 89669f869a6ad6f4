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

/** Lists legal moves. A choice is offered only if its action can be finished. */
export class Lister {
  readonly paths: Paths;
  private listing = 0;

  constructor(
    private readonly stage: Stage,
    private readonly deeds: readonly Deed[],
  ) {
    this.paths = new Paths(deeds);
  }

  /** A seat that can do nothing passes. To skip it would tell the others that. */
  list(question: Question, seat: Seat, out: string[]): void {
    const { stage, paths } = this;
    const before = out.length;
    const begun = stage.state.chosen[seat];
    paths.trim();
    const path = begun === null ? undefined : this.find(begun, seat);
    stage.reader = seat;
    if (path) this.extend(path, seat, out);
    else {
      for (const deed of question.deeds) {
        if (!this.isOpen(deed, seat)) continue;
        const root = paths.roots[deed.number];
        if (root.choice) this.extend(root, seat, out);
        else out.push(root.text);
      }
      if (question.isOptional || out.length === before) out.push(question.pass);
    }
    stage.reader = NOBODY;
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

  canFinish(path: Path, seat: Seat): boolean {
    return !path.choice || this.scan(path, path.choice, seat, undefined, false);
  }

  private isOpen({ tests }: Deed, seat: Seat): boolean {
    for (let at = 0; at < tests.length; at++) if (tests[at](seat) !== true) return false;
    return true;
  }

  private extend(path: Path, seat: Seat, out: string[]): void {
    const { choice } = path;
    if (!choice || (choice.follow && this.scan(path, choice, seat, out, true))) return;
    this.scan(path, choice, seat, out, false);
  }

  /** Returns whether an option is allowed. With no `out`, it stops at the first. */
  private scan(
    path: Path,
    choice: Choice,
    seat: Seat,
    out: string[] | undefined,
    follows: boolean,
  ): boolean {
    const { paths } = this;
    const { test } = choice;
    const follow = follows ? choice.follow : undefined;
    const pieces = this.stage.pieces.all;
    const held = choice.zone?.(seat, path.chosen).read();
    const options = held ?? choice.options(seat, path.chosen);
    const listing = (this.listing = (this.listing + 1) | 0);
    let isAny = false;
    for (let at = 0; at < options.length; at++) {
      const next = held
        ? (path.byKind[held[at] >> 1] ??= paths.after(path, pieces[held[at] >> 1]))
        : paths.after(path, options[at]);
      if (next.listing === listing) continue;
      next.listing = listing;
      if (test && call(test, seat, next.chosen) !== true) continue;
      if (follow && call(follow, seat, next.chosen) !== true) continue;
      if (next.choice && !this.canFinish(next, seat)) continue;
      if (!out) return true;
      out.push(next.text);
      isAny = true;
    }
    return isAny;
  }
}
