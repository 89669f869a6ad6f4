// `check` as commands run it: with a way to interrupt rules that hang, and in a quick form.
import { runInNewContext } from 'node:vm';
import { placeOf } from '../engine/fault.ts';
import type { Game } from '../engine/game.ts';
import { Inquest, type CheckResult } from '../lab/check/check.ts';
import { Examiner, type CheckSettings } from '../lab/check/examiner.ts';
import { findingLines, warning } from '../lab/check/finding.ts';
import { spyOnOutside } from '../lab/check/outside.ts';
import type { Plan } from '../lab/plan.ts';
import { isBuiltIn, loadGame } from './load-game.ts';
import { tell } from './print.ts';

const QUICK_GAMES = 12;
const QUICK_PLAYS = 3;
const QUICK_CPU_SECONDS = 6;

export type PlainSettings = Omit<CheckSettings, 'watch'>;
export type QuickCheck = Pick<CheckResult, 'failures' | 'warnings'> & {
  /** False if it ran out of time. */
  readonly complete: boolean;
};

const usesOnLoading = new WeakMap<Game, string>();

/** `loadGame`, noting whether the module asks for the time or an unseeded number as it loads. */
export async function loadForCheck(name: string): Promise<Game> {
  let use: string | undefined;
  const restore = spyOnOutside((what) => {
    const place = placeOf(new Error());
    if (place) use ??= what + place;
  });
  const game = await loadGame(name).finally(restore);
  if (use !== undefined) usesOnLoading.set(game, use);
  return game;
}

/** Only the VM's timeout can interrupt a loop that never yields. */
export function patientExaminer(game: Game, settings: PlainSettings, seconds: () => number) {
  const watch = (play: () => void) =>
    void runInNewContext('play()', { play }, { timeout: Math.max(1, Math.ceil(seconds() * 1000)) });
  return new Examiner(game, { ...settings, watch });
}

export function inquestInto(game: Game, games: number, seed = 'check'): Inquest {
  const inquest = new Inquest(games);
  const use = usesOnLoading.get(game);
  if (use !== undefined) {
    const message = `The rules' module calls ${use} as it loads. If that shapes the game, each page, server and worker has other rules. Draw what varies in setup, from its Rng`;
    inquest.add(warning('determinism', message, { seed: `${seed}/0`, moves: [] }));
  }
  return inquest;
}

/**
 * Every check, on a few games. Its budget is CPU time, so that a busy machine finds the same. A game
 * that is cut off, by that or by `patience`, is no finding.
 */
export function quickCheck(
  game: Game,
  { options, moves }: PlainSettings,
  patience: number,
): QuickCheck {
  const start = process.cpuUsage();
  const hasTime = () => process.cpuUsage(start).user < QUICK_CPU_SECONDS * 1e6;
  const settings = { options, moves, games: QUICK_GAMES };
  const examiner = patientExaminer(game, settings, () => (hasTime() ? patience : 0));
  const inquest = inquestInto(game, QUICK_PLAYS);
  let complete = true;
  for (const round of inquest.rounds()) {
    for (const task of round) {
      if (inquest.isOver || !complete) continue;
      const progress = hasTime() ? examiner.run(task) : undefined;
      if (progress && !progress.wasInterrupted) inquest.hear(task, progress);
      else complete = false;
    }
  }
  const { failures, warnings } = inquest.result;
  return { failures, warnings, complete };
}

/** Runs the quick check of an author's game, and tells what it finds before the job begins. */
export function checkFirst(
  game: Game,
  plan: Pick<Plan, 'game' | 'options' | 'moves'>,
  flags: { readonly check: boolean; readonly patience: number },
): QuickCheck | undefined {
  if (!flags.check || isBuiltIn(plan.game)) return undefined;
  const found = quickCheck(game, plan, flags.patience);
  const lines = findingLines(found);
  if (lines.length > 0)
    tell([...lines, 'playbench check gives the seed and moves of each.'].join('\n'));
  if (!found.complete) tell('The quick check ran out of time. playbench check does all of it.');
  return found;
}
