import { InputError, type Rng } from '../../../engine/index.ts';
import { holds, turned, type Claim, type Line, type SpeakerClaim } from './claims.ts';
import { deduce } from './deduce.ts';
import type { Floor } from './floor.ts';
import { composeTune, furnish } from './furnish.ts';
import type { Recipe } from './options.ts';
import { writeScript, type ScriptLine } from './script.ts';

const FLOORS_TRIED = 40;

export interface Puzzle {
  readonly floor: Floor;
  /** The position of the safe door. */
  readonly safe: number;
  /** By source. */
  readonly lines: readonly (readonly Line[])[];
  /** By source. Empty for all but pads. */
  readonly tunes: readonly (readonly number[])[];
}

/** For each speaker in a bucket, a word from someone whom the player can already judge. */
function gossip(floor: Floor, rng: Rng): { source: number; claim: SpeakerClaim }[] {
  const speakers = (inBucket: boolean) =>
    floor.sources.flatMap((one, source) =>
      one.type === 'speaker' && (one.look === 'bucket') === inBucket ? [source] : [],
    );
  const known = speakers(false);
  return rng.shuffle(speakers(true)).map((source, index) => {
    const witness = index > 0 && rng.chance(0.6) ? known[known.length - 1] : rng.pick(known);
    const others = known.filter((other) => other !== witness);
    const claim: SpeakerClaim =
      others.length > 0 && index > 0 && rng.chance(0.5)
        ? { type: 'alike', source, other: rng.pick(others) }
        : { type: 'dizzy', source };
    known.push(source);
    return { source: witness, claim };
  });
}

/** Draws the truth, and derives every line from it. */
function stage(floor: Floor, script: readonly ScriptLine[], rng: Rng): Puzzle {
  const safe = rng.int(floor.doors.length);
  const dizzy = floor.sources.map(
    (one) =>
      one.type === 'speaker' && (one.look === 'bucket' ? rng.chance(0.5) : one.look === 'dizzy'),
  );
  const claims: { source: number; claim: Claim }[] = [
    ...script.map(({ source, traits, uses }) => ({
      source,
      claim: { type: uses[safe].type, traits },
    })),
    ...gossip(floor, rng),
  ];
  const lines = floor.sources.map((_, index) =>
    claims
      .filter(({ source }) => source === index)
      .map(({ claim }) =>
        turned({ claim, affirms: holds(floor, claim, safe, dizzy) }, dizzy[index]),
      ),
  );
  const tunes = floor.sources.map((one) =>
    one.type === 'pad' ? composeTune(floor, one.length, rng) : [],
  );
  return { floor, safe, lines, tunes };
}

/** The recipe, and then ever easier ones, for options that ask for more than can be had. */
function* fallbacks(recipe: Recipe): Generator<Recipe> {
  for (let depth = recipe.depth; depth >= 1; depth--) yield { ...recipe, depth };
  yield { ...recipe, depth: 1, pairs: 50, topics: [...recipe.topics, 'number', 'position'] };
}

/** A puzzle that the solver has proven to have exactly one answer. */
export function generate(wanted: Recipe, rng: Rng): Puzzle {
  for (const recipe of fallbacks(wanted)) {
    for (let attempt = 0; attempt < FLOORS_TRIED; attempt++) {
      const floor = furnish(recipe, rng);
      const script = writeScript(floor, recipe, rng);
      if (!script) continue;
      const puzzle = stage(floor, script, rng);
      if (deduce(floor, puzzle.lines).left !== 1 << puzzle.safe) {
        throw new Error('The generator wrote clues that do not prove their answer.');
      }
      return puzzle;
    }
  }
  throw new InputError(
    `Bad option: level.puzzles: no puzzle with ${wanted.doors} doors has so many different clues and one answer. Change the doors, speakers or lines.`,
  );
}
