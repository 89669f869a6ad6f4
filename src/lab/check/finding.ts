/** Something that `check` found, as a failure or a warning. */
export interface CheckFailure {
  readonly check: string;
  readonly message: string;
  /** With the options that were checked, the seed and moves reproduce it. */
  readonly seed: string;
  readonly moves: readonly string[];
}

export interface Finding extends CheckFailure {
  /** A warning is about something that may be meant, or that was inferred and not proven. */
  readonly isWarning: boolean;
}

export type Problem = Pick<CheckFailure, 'check' | 'message'>;

/** A position, as `--seed` and `--moves` give it. */
export type Where = Pick<CheckFailure, 'seed' | 'moves'>;

export function warning(check: string, message: string, { seed, moves }: Where): Finding {
  return { check, message, seed, moves, isWarning: true };
}

export function failure(check: string, message: string, where: Where): Finding {
  return { ...warning(check, message, where), isWarning: false };
}

/** One line for each finding, failures first. */
export function findingLines(found: {
  readonly failures: readonly CheckFailure[];
  readonly warnings: readonly CheckFailure[];
}): string[] {
  return [
    ...found.failures.map(({ check, message }) => `FAILED ${check}: ${message}.`),
    ...found.warnings.map(({ check, message }) => `WARNING ${check}: ${message}.`),
  ];
}
