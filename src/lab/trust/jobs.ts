// The lab's four jobs as a designer gets them: each with its bot chosen, if need be, and challenged.
import type { Game } from '../../engine/game.ts';
import type { KeepingControl } from '../control.ts';
import { checkLadder, ladder } from '../studies/ladder.ts';
import type { Plan } from '../plan.ts';
import type { Result } from '../result.ts';
import type { Run } from '../run.ts';
import type { Sweep } from '../studies/sweep.ts';
import type { Tuning } from '../studies/tune.ts';
import { withVerdict } from './trust.ts';
import { trusted, type Care } from './trusted.ts';

export interface Order {
  readonly game: Game;
  readonly plan: Plan;
  readonly care: Care;
}

const placeOfBest = (values: readonly number[]) => Math.max(0, values.indexOf(Math.max(...values)));
const bestIn = (result: Result | undefined) =>
  placeOfBest(result?.bots.map(({ score }) => score) ?? []);

export async function trustedRun(
  { game, plan, care }: Order,
  control: KeepingControl,
  play: (plan: Plan) => Promise<Run>,
): Promise<Run> {
  const { found, trust } = await trusted(game, plan, care, control, play, ({ result }) =>
    bestIn(result),
  );
  const findings = withVerdict(found.result.findings, trust);
  return { ...found, result: { ...found.result, findings, trust } };
}

export async function trustedSweep(
  { game, plan, care }: Order,
  control: KeepingControl,
  play: (plan: Plan) => Promise<Sweep>,
) {
  const done = await trusted(game, plan, care, control, play, ({ cells }) =>
    bestIn(cells.at(0)?.result),
  );
  return { plan: done.plan, found: { ...done.found, trust: done.trust } };
}

export async function trustedTuning(
  { game, plan, care }: Order,
  control: KeepingControl,
  play: (plan: Plan) => Promise<Tuning>,
) {
  const done = await trusted(game, plan, care, control, play);
  return { plan: done.plan, found: { ...done.found, trust: done.trust } };
}

export async function trustedLadder({ game, plan, care }: Order, control: KeepingControl) {
  checkLadder(game, plan);
  const play = (taught: Plan) => ladder(game, taught, control);
  const done = await trusted(game, plan, { ...care, chooses: false }, control, play, ({ bots }) =>
    placeOfBest(bots.map(({ elo }) => elo)),
  );
  return { plan: done.plan, found: { ...done.found, trust: done.trust } };
}
