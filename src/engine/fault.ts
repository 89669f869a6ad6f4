import { InputError, messageOf, RulesError } from './errors.ts';

/** A break of the contract, before anyone has added the match's seed and moves to it. */
export class Fault extends Error {
  /** The moves that search or the solver had made beyond the match's own. */
  line: readonly string[] = [];

  constructor(
    /** The name under which `check` reports it. */
    readonly kind:
      'throws' | 'state' | 'has-move' | 'outcome' | 'length' | 'chance' | 'determinism',
    readonly problem: string,
    options?: ErrorOptions,
  ) {
    super(problem, options);
  }
}

/** What to throw in place of an error that came out of the rule called `name`. */
export function faultOf(name: string, cause: unknown): Error {
  const isTold = [Fault, InputError, RulesError].some((kind) => cause instanceof kind);
  if (isTold && cause instanceof Error) return cause;
  return new Fault('throws', `${name} threw: ${messageOf(cause)}${placeOf(cause)}`, { cause });
}

const FRAME = /^\s+at .*[/\\]([^/\\?]+\.[cm]?[jt]sx?)(?:\?\S*)?:(\d+):\d+\)?$/;
/** Libraries, Playbench's own layers, and a browser's bundles, whose lines mean nothing. */
const NOT_THE_AUTHORS =
  /node_modules|node:|https?:|[/\\](lib|src)[/\\](engine|ai|lab|cli|server|tabletop)[/\\]/;

/** The file and line, in the author's own code, from which an error came: ` (rules.ts:12)`. */
export function placeOf(error: unknown): string {
  const lines = error instanceof Error ? (error.stack ?? '').split('\n') : [];
  for (const line of lines) {
    const frame = NOT_THE_AUTHORS.test(line) ? null : FRAME.exec(line);
    if (frame) return ` (${frame[1]}:${frame[2]})`;
  }
  return '';
}
