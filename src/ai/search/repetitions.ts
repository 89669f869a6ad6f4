import { digest } from '../../engine/digest.ts';

/** A game that has shown no repetition in this many positions is no longer watched for one. */
const TRIAL = 24;
const MOST_WATCHED = 100_000;

/** Finds positions that come again along one line of a tree. Such a line has gained nothing. */
export class Repetitions {
  private readonly digests = new Map<number, number>();
  private rootDigest: number | undefined;
  private found = false;

  constructor(private readonly root: unknown) {}

  /** Notes the state at the end of a path of `depth` nodes, and says whether it came earlier too. */
  repeats(state: unknown, path: readonly number[], depth: number): boolean {
    const { digests } = this;
    if (digests.size >= (this.found ? MOST_WATCHED : TRIAL)) return false;
    const own = digest(state);
    let repeats = own === (this.rootDigest ??= digest(this.root));
    for (let step = 0; step < depth - 1; step++) repeats ||= digests.get(path[step]) === own;
    digests.set(path[depth - 1], own);
    this.found ||= repeats;
    return repeats;
  }
}
