// What the commands and the browser put round each of the lab's jobs: the choice of a bot, and its challenge.
import { isLearnable, parseBot, usualBot } from '../../ai/bots.ts';
import { learnedFrom } from '../../ai/learn/learned-bot.ts';
import type { Game } from '../../engine/game.ts';
import type { KeepingControl } from '../control.ts';
import { Classroom } from '../learning/classroom.ts';
import { withStrategy } from '../learning/with-strategy.ts';
import type { Plan } from '../plan.ts';
import { challenge, unchallenged } from './challenge.ts';
import { CHEAP_GAME, SEARCH_SIZES } from './challengers.ts';
import { Costs } from './costs.ts';
import type { Trust } from './trust.ts';

/** Up to this many games, the bot doesn't depend on their number. A longer run gets a cheaper one. */
const USUAL_GAMES = 1000;
const MOST_REPLACEMENTS = 2;

export interface Care {
  /** Whether the lab picks the bot, in place of the plan's. */
  readonly chooses: boolean;
  readonly challenges: boolean;
}

/**
 * Does a job, and says how far its bot can be trusted. `strongest` gives the place of the plan's bot
 * that did best, which is the one to be challenged.
 */
export async function trusted<Found>(
  game: Game,
  draft: Plan,
  { chooses, challenges }: Care,
  control: KeepingControl,
  job: (plan: Plan) => Promise<Found>,
  strongest: (found: Found) => number = () => 0,
): Promise<{ plan: Plan; found: Found; trust: Trust }> {
  const chosen = chooses ? await chooseBot(game, draft, control) : undefined;
  const plan = chosen?.plan ?? (await withStrategy(game, draft, control));
  const found = await job(plan);
  const bot = plan.bots[strongest(found)];
  if (chosen?.trust) return { plan, found, trust: chosen.trust };
  if (control.signal?.aborted)
    return { plan, found, trust: unchallenged(bot, 'as the run was stopped') };
  if (!challenges) return { plan, found, trust: unchallenged(bot, 'as was asked') };
  return { plan, found, trust: (await challenge(game, plan, bot, control)).trust };
}

/** What was learned, with as much search as the run can afford, unless a cheap challenger beats that. */
async function chooseBot(
  game: Game,
  draft: Plan,
  control: KeepingControl,
): Promise<{ plan: Plan; trust?: Trust }> {
  const rules = game.rules(draft.options, draft.rulesVersion);
  const playedBy = (plan: Plan, name: string): Plan => ({ ...plan, bots: [parseBot(game, name)] });
  if (rules.puzzle || !isLearnable(rules)) return { plan: playedBy(draft, usualBot(game)) };
  const taught = await withStrategy(game, playedBy(draft, 'learned'), control);
  if (taught.strategy === undefined) return { plan: taught };
  const { pace } = learnedFrom(taught.strategy).strategy;
  const costs = new Costs(rules, await new Classroom(game, draft, control).randomGames());
  const allowance = CHEAP_GAME * Math.min(1, USUAL_GAMES / draft.games);
  const size = SEARCH_SIZES.find(
    (iterations) => costs.ofGuidedSearch(iterations, pace) <= allowance,
  );
  let plan = size ? playedBy(taught, `learned:${size}`) : taught;
  for (let replaced = 0; ; replaced++) {
    const { trust, winner } = await challenge(game, plan, plan.bots[0], control);
    if (!winner || winner.cost > allowance || replaced === MOST_REPLACEMENTS)
      return { plan, trust };
    control.note?.(`${winner.bot.name} beat ${plan.bots[0].name}, and plays in its place.`);
    plan = playedBy(taught, winner.bot.name);
  }
}
