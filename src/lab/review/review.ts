import { isLearnable } from '../../ai/bots.ts';
import { InputError } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import type { Control } from '../control.ts';
import { hasMatchups, makePlan, type Plan } from '../plan.ts';
import { changeFindings, requireSameGame, withEarlierWorths } from './against.ts';
import type { Finding, Review } from './format.ts';
import { Notebook } from './notebook.ts';
import { BUDGETS, Purse, USUAL_BUDGET } from './purse.ts';
import { Stopped, Studio } from './studio.ts';
import { HURRIED, realTime, caveat, checkFindings, type Checked } from './caveats.ts';
import { examine } from './examine.ts';

export interface ReviewSettings {
  readonly options?: unknown;
  readonly seed?: string;
  /** In rough seconds of one core. The default is 300. A small game needs less, and takes less. */
  readonly budget?: number;
  /** An earlier review, to say what has changed since. */
  readonly against?: Review;
  /** What `check` has found already. Without it, the review runs a short check of its own. */
  readonly check?: Checked;
  /** The URL of the game's module, if workers can't load it by its id. */
  readonly location?: string;
}

export interface ReviewControl extends Control {
  /** Told of findings as they firm up, with the means to get the review so far. */
  onFindings?(findings: readonly Finding[], soFar: () => Review): void;
}

/** The rules that a review plays: every pairing of sides, where there are any. */
export function reviewPlan(game: Game, settings: ReviewSettings): Plan {
  const plan = makePlan(game, { ...settings, games: 1, bots: ['random'] });
  return { ...plan, matchups: hasMatchups(game, plan.options) };
}

/** Says what is wrong with a game. The result depends on nothing but the settings. */
export async function review(
  game: Game,
  settings: ReviewSettings = {},
  control: ReviewControl = {},
): Promise<Review> {
  const { budget = USUAL_BUDGET, against } = settings;
  if (!(budget >= BUDGETS.least && budget <= BUDGETS.most))
    throw new InputError(`The budget must be from ${BUDGETS.least} to ${BUDGETS.most} seconds.`);
  if (against) requireSameGame(game, against);
  const plan = reviewPlan(game, settings);
  const purse = new Purse(budget);
  const notebook: Notebook = new Notebook(game, plan, purse, (findings) =>
    control.onFindings?.(findings, () => notebook.review(false)),
  );
  let stage = 'Starting';
  const say = (next: string, share = 0) => control.preparing?.((stage = next), share);
  const staged = { ...control, preparing: (_: string, share: number) => say(stage, share) };
  notebook.write('check', checkFindings(settings.check));
  let complete = true;
  try {
    if (isLearnable(game.rules(plan.options, plan.rulesVersion))) {
      const studio = await Studio.open(game, plan, purse, staged);
      if (!settings.check) {
        say('Checking the rules');
        notebook.write(
          'check',
          checkFindings((await studio.ask({ kind: 'check' }, 'check')).checked),
        );
      }
      await examine(studio, notebook, say);
    } else {
      notebook.write('limits', [caveat('real-time', 'It is played in real time', realTime(game))]);
    }
  } catch (error) {
    if (!(error instanceof Stopped)) throw error;
    complete = false;
    const text = `The review was stopped at the step “${stage}”. What follows was done by then, and the rest was not looked at.`;
    notebook.write('limits', [caveat('stopped', 'Stopped early', text)], { isDraft: true });
  }
  if (purse.wasCut || purse.wasTimed)
    notebook.write('clock', [caveat('hurried', 'Cut short by the clock', HURRIED)]);
  if (against) {
    notebook.write('changes', changeFindings(against, notebook.review(complete)));
    notebook.choices = withEarlierWorths(against, notebook.review(complete));
  }
  return notebook.review(complete);
}
