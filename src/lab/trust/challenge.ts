// Tries the bot behind a report against cheap challengers.
import type { BotSpec } from '../../ai/bot-spec.ts';
import type { Trial } from '../../ai/learn/strategy.ts';
import { RulesError } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import type { KeepingControl } from '../control.ts';
import { listed } from '../statistics/figures.ts';
import { zForClaims } from '../statistics/moments.ts';
import type { Plan } from '../plan.ts';
import { Challengers, type Challenger } from './challengers.ts';
import { Duel } from './duel.ts';
import { trialText, type Trust } from './trust.ts';

/** A duel is judged after each of these numbers of games, as far as its allowance goes. */
const LOOKS = [12, 36, 120, 400];
/** In rough nanoseconds: what one duel may cost, and the most that even its first look may. */
const ALLOWANCE = { usual: 8e9, most: 90e9 };
/** For rules or bots that are far slower than they were reckoned: no look may take the workers past this. */
const LONGEST_DUEL_MS = 30_000;
/** A lead must be this far above 0.5 to matter, and be beyond noise in all the looks of six duels. */
const CLEAR_LEAD = 0.53;
const Z = zForClaims((6 * LOOKS.length) / 2);
const Z_TO_GIVE_UP = 1.5;

export interface Challenge {
  readonly trust: Trust;
  readonly winner?: Challenger;
}

export function unchallenged({ name: bot }: BotSpec, why: string): Trust {
  const verdict = `${bot} was not challenged, ${why}, so nothing is known of how well it plays.`;
  return { bot, beaten: false, trials: [], verdict };
}

/** A fault in the rules that only the challenge meets is told, and doesn't cost the run. */
export async function challenge(
  game: Game,
  plan: Plan,
  bot: BotSpec,
  control: KeepingControl,
): Promise<Challenge> {
  try {
    return await meetChallengers(game, plan, bot, control);
  } catch (error) {
    if (!(error instanceof RulesError)) throw error;
    control.note?.(`The challenge met a fault: ${error.message}`);
    return { trust: unchallenged(bot, 'as the rules failed under other play') };
  }
}

async function meetChallengers(
  game: Game,
  plan: Plan,
  bot: BotSpec,
  control: KeepingControl,
): Promise<Challenge> {
  const report = (share: number) => control.preparing?.(`Challenging ${bot.name}`, share);
  report(0);
  const field = await Challengers.of(game, plan, control);
  const cost = await field.costOf(bot);
  if (LOOKS[0] * cost > 2 * ALLOWANCE.most && plan.games < 2 * LOOKS[0]) {
    return { trust: unchallenged(bot, 'as that would take longer than the run') };
  }
  const trials: Trial[] = [];
  for await (const challenger of field.against(bot)) {
    const changes = { seed: `${plan.seed}/challenge`, moves: plan.moves, strategy: plan.strategy };
    const duel = new Duel(field.room, [challenger.bot, bot], changes);
    const isBetter = await judge(duel, (2 * ALLOWANCE.usual) / (cost + challenger.cost)).catch(
      (error: unknown) => field.passOver(challenger.bot.name, error),
    );
    if (control.signal?.aborted) break;
    report(1 - 0.6 ** (trials.length + 1));
    if (isBetter === undefined) continue;
    trials.push(duel.trial);
    if (isFlawless(duel.trial)) break;
    if (!isBetter) continue;
    report(1);
    const verdict = `Don't rely on these figures: ${bot.name} is clearly beaten. ${challenger.title} ${trialText(duel.trial)}. Run it again with the bot ${challenger.bot.name}.`;
    return { trust: { bot: bot.name, beaten: true, trials, verdict }, winner: challenger };
  }
  if (control.signal?.aborted) return { trust: unchallenged(bot, 'as the run was stopped') };
  report(1);
  if (trials.length === 0) return { trust: unchallenged(bot, 'as no other cheap bot could play') };
  const results = trials.map(
    ({ bot: name, score, games }) => `${name} scored ${Math.round(100 * score)}% in ${games} games`,
  );
  const even = Math.round(100 * trials[0].even);
  const verdict = `No challenger clearly beat ${bot.name}: ${listed(results)}${even === 50 ? '' : `, where ${even}% would be ${trials[0].apart ? 'as good' : 'even'}`}. People may still find better play.`;
  return { trust: { bot: bot.name, beaten: false, trials, verdict } };
}

/** A solo player or a team that has won every game leaves a challenger nothing to do better. */
const isFlawless = ({ apart, even }: Trial) => apart && even === 1;

/** Whether the challenger is clearly better. */
async function judge(duel: Duel, affordable: number): Promise<boolean> {
  for (const games of LOOKS.filter((look, place) => place === 0 || look <= affordable)) {
    if (duel.millisecondsFor(games) > LONGEST_DUEL_MS) break;
    await duel.playUpTo(games);
    const { mean, low } = duel.leadAt(Z);
    if (low > 0.5 && mean >= CLEAR_LEAD) return true;
    if (duel.leadAt(Z_TO_GIVE_UP).high < CLEAR_LEAD || isFlawless(duel.trial)) return false;
  }
  return false;
}
