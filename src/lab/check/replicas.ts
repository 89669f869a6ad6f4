import { messageOf } from '../../engine/errors.ts';
import { cloneData, firstDifference, frozenCopy, sameData } from '../../engine/json.ts';
import { Rng } from '../../engine/rng.ts';
import type { Rules } from '../../engine/rules.ts';
import { Stepper } from '../../engine/stepper.ts';
import { listMoves } from '../../engine/turns.ts';
import type { Problem } from './finding.ts';
import { atPath, sharedPlaces, type Path } from './plain-data.ts';
import type { Turn } from './subject.ts';

/**
 * One game played three ways, which must agree. The first is played as a match is. Its twin gets no
 * `emit`. The copy's state is copied again and again, as search, undo and the server copy it.
 */
export class Replicas {
  readonly first: Stepper;
  private readonly twin: Stepper;
  private readonly copy: Stepper;
  private readonly start: unknown;
  private readonly turns: Turn[] = [];
  /** In the first state, when the third was last copied. */
  private shared: [Path, Path][] = [];
  private thrown: { by: Stepper; error: unknown } | undefined;

  constructor(
    private readonly rules: Rules,
    private readonly seed: string,
    /** Names the variables outside the state that have changed. */
    private readonly changedOutside: () => string[],
  ) {
    const start = () => Stepper.start(rules, new Rng(seed));
    [this.first, this.twin, this.copy] = [start(), start(), start()];
    this.start = cloneData(this.first.state);
  }

  step({ seat, move }: Turn): void {
    const { first, twin, copy, rules } = this;
    this.turns.push({ seat, move: frozenCopy(move) });
    first.step(seat, frozenCopy(move), () => undefined);
    this.echo(twin, () => twin.step(seat, frozenCopy(move)));
    this.echo(copy, () => {
      // Search plays the very object that `moves` listed, where a match plays an equal one.
      const listed = listMoves(rules, copy.state, seat).find((one) => sameData(one, move));
      copy.step(seat, listed ?? frozenCopy(move));
    });
  }

  /** Why the three no longer agree, if they don't. */
  parting(): Problem | undefined {
    const { first, twin, copy, thrown } = this;
    const fromTwin = thrown?.by === twin ? [] : firstDifference(first.state, twin.state);
    if (fromTwin) return this.unrepeatable(fromTwin);
    const fromCopy = thrown ? [] : firstDifference(first.state, copy.state);
    if (!fromCopy) return undefined;
    const symptom = thrown
      ? messageOf(thrown.error)
      : `play comes out differently${atPath(fromCopy)}`;
    return this.blameCopying(symptom, fromCopy);
  }

  /** Copies the third state anew, and says if the rules then give other answers about it. */
  recopy(): Problem | undefined {
    const { first, copy } = this;
    copy.state = cloneData(copy.state);
    this.shared = sharedPlaces(first.state);
    const answers = this.answers(first);
    this.echo(copy, () => {
      const [rule] = firstDifference(answers, this.answers(copy)) ?? [];
      if (rule !== undefined) throw new Error(`${rule} gives another answer`);
    });
    return this.thrown && this.blameCopying(messageOf(this.thrown.error), []);
  }

  /** A lasting change to a table is the same for all three, and shows only in a later game. */
  replay(): Problem | undefined {
    const last = cloneData(this.first.state);
    const again = Stepper.start(this.rules, new Rng(this.seed));
    const atStart = firstDifference(this.start, again.state);
    if (atStart) return this.unrepeatable(atStart);
    this.echo(again, () => this.turns.forEach(({ seat, move }) => again.step(seat, move)));
    const atEnd = this.thrown ? [] : firstDifference(last, again.state);
    return atEnd && this.unrepeatable(atEnd);
  }

  private unrepeatable(path: Path): Problem {
    const symptom = `The same seed and moves gave two different states${atPath(path)}`;
    const message = `${symptom}. Either the rules act differently when they are given emit, or they change data outside the state, such as a table in their module`;
    return this.blameOutside(symptom) ?? { check: 'determinism', message };
  }

  private answers({ state, outcome }: Stepper) {
    const actors = outcome ? [] : this.rules.actors(state);
    return { outcome, actors, moves: actors.map((seat) => listMoves(this.rules, state, seat)) };
  }

  /** What the first could do, the others must be able to. */
  private echo(by: Stepper, work: () => void): void {
    try {
      work();
    } catch (error) {
      this.thrown ??= { by, error };
    }
  }

  private blameOutside(symptom: string): Problem | undefined {
    const changed = this.changedOutside();
    if (changed.length === 0) return undefined;
    const message = `The rules changed data of their module, outside the state: ${changed.slice(0, 4).join('; ')}. ${symptom}. Keep all that changes in the state, and copy a table before you shuffle or change it, as with structuredClone`;
    return { check: 'determinism', message };
  }

  private blameCopying(symptom: string, path: Path): Problem {
    const leadsTo = (place: Path) => place.every((key, at) => key === path[at]);
    const changed = this.shared.find((places) => places.some(leadsTo));
    const onCopy = `On a copy of the state, such as bots and undo use, ${symptom}`;
    const outside = changed ? undefined : this.blameOutside(onCopy);
    if (outside) return outside;
    const [one, other] = (changed ?? this.shared.at(0) ?? []).map((place) => place.join('.'));
    const identity = 'Compare ids or fields, never objects with ===, indexOf or includes';
    const remedy = changed
      ? 'Keep an index or an id in one place, or make each its own object, as with Array.from({ length: n }, () => ({})) in place of fill'
      : identity;
    const cause =
      one === undefined
        ? 'The rules change or compare an object from outside the state, such as a move or a card in a table'
        : `${one} and ${other} are one object, and become two when the state is copied`;
    return { check: 'shared', message: `${cause}. ${onCopy}. ${remedy}` };
  }
}
