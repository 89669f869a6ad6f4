// Tries the bot behind a report against cheap challengers.
import type { BotSpec } from '../../ai/bot-spec.ts';
import type { Trial } from '../../ai/learn/strategy.ts';
import { RulesError } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import type { KeepingControl } from '../control.ts';
import { leadEvidence } from '../statistics/evidence.ts';
import { counted, listed, percent } from '../statistics/figures.ts';
import { gamesToSettle, RISKS, told, type Verdict } from '../statistics/verdict.ts';
import type { Plan } from '../plan.ts';
import { Challengers, type Challenger } from './challengers.ts';
import { Duel } from './duel.ts';
import type { Trust } from './trust.ts';

/** A duel is judged after each of these numbers of games, as far as its allowance goes. */
const LOOKS = [12, 36, 120, 400];
/** In rough nanoseconds: what one duel may cost, and the most that even its first look may. */
const ALLOWANCE = { usual: 8e9, most: 90e9 };
/** For rules or bots that are far slower than they were reckoned: no look may take the workers past this. */
const LONGEST_DUEL_MS = 30_000;
/** A lead must be this large to matter, as 53% against 47% is. */
const CLEAR_LEAD = 0.06;
/** Each of six duels gets an equal part. Only a win is a finding, so the two-sided risk is twice that. */
const DUEL_RISK = (2 * RISKS.challenge) / 6;
/** A duel is given up once a clear lead is beyond bounds of this risk. */
const RISK_TO_GIVE_UP = 0.2;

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
  const scores: string[] = [];
  let doubt = '';
  for await (const challenger of field.against(bot)) {
    const changes = { seed: `${plan.seed}/challenge`, moves: plan.moves, strategy: plan.strategy };
    const duel = new Duel(field.room, [challenger.bot, bot], changes);
    const judged = await judge(duel, (2 * ALLOWANCE.usual) / (cost + challenger.cost)).catch(
      (error: unknown) => field.passOver(challenger.bot.name, error),
    );
    if (control.signal?.aborted) break;
    report(1 - 0.6 ** (trials.length + 1));
    if (!judged) continue;
    const { isBetter, verdict: last } = judged;
    const { name } = challenger.bot;
    trials.push(duel.trial);
    scores.push(`${name} scored ${scoreText(duel.trial, last)}`);
    if (last.kind === 'open' && duel.lead.measured.mean >= 2 * CLEAR_LEAD) {
      const { games } = duel.trial;
      doubt ||= ` That is too few games to tell whether ${name} is better: about ${counted(games + gamesToSettle([last], games), 'game')} with both bots should settle it.`;
    }
    if (isFlawless(duel.trial)) break;
    if (!isBetter) continue;
    report(1);
    const verdict = `Don't rely on these figures: ${bot.name} is clearly beaten. ${challenger.title} scores ${scoreText(duel.trial, last)}. Run it again with the bot ${name}.`;
    return { trust: { bot: bot.name, beaten: true, trials, verdict }, winner: challenger };
  }
  if (control.signal?.aborted) return { trust: unchallenged(bot, 'as the run was stopped') };
  report(1);
  if (trials.length === 0) return { trust: unchallenged(bot, 'as no other cheap bot could play') };
  const verdict = `No challenger clearly beat ${bot.name}: ${listed(scores)}.${doubt} People may still find better play.`;
  return { trust: { bot: bot.name, beaten: false, trials, verdict } };
}

/** A solo player or a team that has won every game leaves a challenger nothing to do better. */
const isFlawless = ({ apart, even }: Trial) => apart && even === 1;

/** `64% ± 5 in 400 games`, with the bounds that the verdict rests on. */
function scoreText({ against, games, score, even, apart }: Trial, verdict: Verdict): string {
  const played = `in ${counted(games, 'game')}`;
  if (verdict.unit === 'share')
    return `${told(verdict)} ${played}${even === 0.5 ? '' : ` (${percent(even)} would be even)`}`;
  const other = apart ? ` to ${against}'s ${percent(even)}` : '';
  return `${percent(score)}${other} ${played} (a lead of ${told(verdict)})`;
}

/** Whether the challenger is clearly better. The duel's risk is shared among its looks. */
async function judge(duel: Duel, affordable: number) {
  const looks = LOOKS.filter((look, place) => place === 0 || look <= affordable);
  const risk = DUEL_RISK / looks.length;
  for (const games of looks) {
    if (duel.millisecondsFor(games) > LONGEST_DUEL_MS) break;
    await duel.playUpTo(games);
    const verdict = duel.verdict(risk);
    const lead = leadEvidence(duel.lead.measured);
    if (verdict.kind === 'differs' && lead.mean >= CLEAR_LEAD) return { isBetter: true, verdict };
    if (lead.at(RISK_TO_GIVE_UP).high < CLEAR_LEAD || isFlawless(duel.trial)) break;
  }
  return { isBetter: false, verdict: duel.verdict(risk) };
}
