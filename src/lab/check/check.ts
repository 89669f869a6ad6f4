import type { Game } from '../../engine/game.ts';
import { Examiner, USUAL_GAMES, type CheckSettings, type Task } from './examiner.ts';
import type { CheckFailure, Finding } from './finding.ts';
import type { Progress } from './play-checked.ts';
import { PROBE_NAMES } from './probes/probes.ts';

/** Tasks are handed out this many at a time. */
const ROUND = 64;

/** After one of these, more games would take long, say the same, or start from spoilt data. */
const FINAL = ['length', 'members', 'determinism'];

export interface CheckResult {
  readonly ok: boolean;
  /** The shortest match found for each check that failed. */
  readonly failures: readonly CheckFailure[];
  /** What is probably a slip, but may be meant. These leave `ok` true. */
  readonly warnings: readonly CheckFailure[];
  readonly games: number;
  readonly positions: number;
}

/** Plays random games, and tests the rules against the contract at every move. */
export function check(game: Game, settings: CheckSettings = {}): CheckResult {
  const examiner = new Examiner(game, settings);
  const inquest = new Inquest(settings.games ?? USUAL_GAMES);
  for (const round of inquest.rounds()) {
    for (const task of round) if (!inquest.isOver) inquest.hear(task, examiner.run(task));
  }
  return inquest.result;
}

/** Hands out a check's tasks, and gathers what they find. It must hear them in order. */
export class Inquest {
  private readonly shortest = new Map<string, Finding>();
  private played = 0;
  private positions = 0;

  constructor(private readonly games: number) {}

  get isOver(): boolean {
    return this.failed.some(({ check }) => FINAL.includes(check));
  }

  *rounds(): Generator<Task[]> {
    yield* this.roundsOf('play');
    // The rest would run into the simpler faults, without saying where.
    if (this.failed.length > 0) return;
    yield PROBE_NAMES.map((name) => ({ kind: 'probe', name }));
    yield* this.roundsOf('search');
  }

  hear(task: Task, { findings, positions }: Progress): void {
    if (task.kind === 'play') {
      this.played++;
      this.positions += positions;
    }
    findings.forEach((finding) => this.add(finding));
  }

  add(finding: Finding): void {
    const key = `${finding.isWarning} ${finding.check}`;
    const earlier = this.shortest.get(key)?.moves.length ?? Infinity;
    if (finding.moves.length < earlier) this.shortest.set(key, finding);
  }

  get result(): CheckResult {
    const told = ({ check, message, seed, moves }: Finding) => ({ check, message, seed, moves });
    return {
      ok: this.failed.length === 0,
      failures: this.failed.map(told),
      warnings: [...this.shortest.values()].filter(({ isWarning }) => isWarning).map(told),
      games: this.played,
      positions: this.positions,
    };
  }

  private get failed(): Finding[] {
    return [...this.shortest.values()].filter(({ isWarning }) => !isWarning);
  }

  private *roundsOf(kind: 'play' | 'search'): Generator<Task[]> {
    for (let from = 0; from < this.games && !this.isOver; from += ROUND) {
      const length = Math.min(ROUND, this.games - from);
      yield Array.from({ length }, (_, offset) => ({ kind, index: from + offset }));
    }
  }
}
