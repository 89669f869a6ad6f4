import { InputError, messageOf } from '../../engine/errors.ts';
import { Fault, faultOf } from '../../engine/fault.ts';
import { isDerived, lacksView, type Game } from '../../engine/game.ts';
import { cloneData, isRecord } from '../../engine/json.ts';
import { parseData } from '../../engine/parse.ts';
import { strictRules } from '../../engine/strict.ts';
import { changedVariables, reachableVariables } from './closures.ts';
import { failure, type Finding } from './finding.ts';
import { faultyMember } from './members.ts';
import { OutsideWatch } from './outside.ts';
import { difference } from './plain-data.ts';
import { playChecked, type Progress } from './play-checked.ts';
import { POSITION_CHECKS } from './position-checks.ts';
import { PROBES, type ProbeName } from './probes/probes.ts';
import { SEARCH_CHECKS } from './search-checks.ts';
import type { Subject } from './subject.ts';

export interface CheckSettings {
  readonly options?: unknown;
  /** How many random games to play. The default is 30. */
  readonly games?: number;
  readonly seed?: string;
  /** Every game starts after these moves. */
  readonly moves?: readonly string[];
  /** Runs each game, and may throw to interrupt one that is stuck in a loop. */
  watch?(play: () => void): void;
}

export const USUAL_GAMES = 30;

/** A piece of a check that any worker can do: one game, or one look across many games. */
export type Task =
  | { readonly kind: 'play' | 'search'; readonly index: number }
  | { readonly kind: 'probe'; readonly name: ProbeName };

const isTimeout = (error: unknown) =>
  isRecord(error) && error.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT';

interface Prepared {
  readonly subject: Subject;
  readonly faultyMember: string | undefined;
  readonly changedOutside: () => string[];
}

/** Does a check's tasks, all on one set of rules, as a worker of the lab plays all its games. */
export class Examiner {
  private readonly options: unknown;
  private readonly lent: unknown;
  private readonly outside = new OutsideWatch();
  private readonly trail: Subject['trail'];
  private prepared: Prepared | undefined;

  constructor(
    private readonly game: Game,
    private readonly settings: CheckSettings,
  ) {
    this.options = parseData(game.options, settings.options ?? {}, 'Bad option');
    this.lent = cloneData(this.options);
    this.trail = { seed: `${settings.seed ?? 'check'}/0`, moves: [] };
  }

  run(task: Task): Progress {
    const progress: Progress = { findings: [], positions: 0 };
    try {
      this.outside.during(() => this.perform(task, progress));
    } catch (error) {
      progress.wasInterrupted = isTimeout(error);
      progress.findings.push(this.findingOf(error));
    }
    return { ...progress, findings: this.withChangedOptions(progress.findings) };
  }

  private perform(task: Task, progress: Progress): void {
    const { subject, faultyMember, changedOutside } = (this.prepared ??= this.prepare());
    if (faultyMember !== undefined) {
      progress.findings.push(failure('members', faultyMember, this.trail));
    } else if (task.kind === 'probe') {
      progress.findings.push(...PROBES[task.name](subject));
    } else {
      const checks = task.kind === 'play' ? POSITION_CHECKS : SEARCH_CHECKS;
      this.watch(() => playChecked(subject, task.index, checks, changedOutside, progress));
    }
  }

  private readonly watch = <T>(work: () => T): T => {
    if (!this.settings.watch) return work();
    const results: T[] = [];
    this.settings.watch(() => results.push(work()));
    return results[0];
  };

  private prepare(): Prepared {
    const { game, outside, trail, watch } = this;
    const { games = USUAL_GAMES, seed = 'check', moves: opening = [] } = this.settings;
    const bare = watch(() => outside.as('rules', () => game.rules(this.lent, game.rulesVersion)));
    const rules = strictRules(outside.watched(bare));
    const members = Object.values(bare).flatMap((one: unknown) =>
      isRecord(one) ? Object.values(one) : [one],
    );
    const before = reachableVariables(members);
    return {
      subject: {
        rules,
        hasView: !lacksView(bare),
        hasKitSample: isDerived(bare.hidden, 'sample'),
        seed,
        opening,
        games,
        trail,
        watch,
      },
      faultyMember: faultyMember(game, bare),
      changedOutside: () => changedVariables(before, reachableVariables(members)),
    };
  }

  private findingOf(error: unknown): Finding {
    const { seed, moves } = this.trail;
    if (error instanceof InputError) return failure('throws', error.message, this.trail);
    if (isTimeout(error)) {
      const problem = `The rules did not finish in or after the last move: ${messageOf(error)}`;
      return failure('length', problem, this.trail);
    }
    const fault = faultOf(this.prepared ? 'A rule' : 'rules', error);
    return fault instanceof Fault
      ? failure(fault.kind, fault.problem, { seed, moves: [...moves, ...fault.line] })
      : failure('throws', fault.message, this.trail);
  }

  /** Changed options are the cause of whatever difference the replicas showed. */
  private withChangedOptions(findings: Finding[]): Finding[] {
    const changed = difference('The rules changed their options', this.options, this.lent);
    if (changed === undefined) return findings;
    const problem = `${changed}. Copy what the state takes from them, as with structuredClone`;
    const others = findings.filter(({ check }) => check !== 'determinism' && check !== 'shared');
    return [...others, failure('determinism', problem, this.trail)];
  }
}
