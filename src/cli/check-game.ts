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
const QUICK_SECONDS = 6;

export type PlainSettings = Omit<CheckSettings, 'watch'>;
export type QuickCheck = Pick<CheckResult, 'failures' | 'warnings'>;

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

/** Every check, on a few games and for a few seconds at most. Running out of time is no finding. */
export function quickCheck(
  game: Game,
  { options, moves }: PlainSettings,
  seconds = QUICK_SECONDS,
): QuickCheck {
  const end = performance.now() + seconds * 1000;
  const secondsLeft = () => (end - performance.now()) / 1000;
  const examiner = patientExaminer(game, { options, moves, games: QUICK_GAMES }, secondsLeft);
  const inquest = inquestInto(game, QUICK_PLAYS);
  for (const round of inquest.rounds()) {
    for (const task of round) {
      const progress = inquest.isOver || secondsLeft() <= 0 ? undefined : examiner.run(task);
      if (progress && !progress.wasInterrupted) inquest.hear(task, progress);
    }
  }
  const { failures, warnings } = inquest.result;
  return { failures, warnings };
}

/** Runs the quick check of an author's game, and tells what it finds before the job begins. */
export function checkFirst(
  game: Game,
  plan: Pick<Plan, 'game' | 'options' | 'moves'>,
  flags: { readonly check: boolean; readonly patience: number },
): QuickCheck | undefined {
  if (!flags.check || isBuiltIn(plan.game)) return undefined;
  const found = quickCheck(game, plan, Math.min(QUICK_SECONDS, flags.patience));
  const lines = findingLines(found);
  if (lines.length > 0)
    tell([...lines, 'playbench check gives the seed and moves of each.'].join('\n'));
  return found;
}
