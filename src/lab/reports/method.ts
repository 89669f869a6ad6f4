import { ALL_MATCHUPS, STANDARD, type Conditions } from '../conditions.ts';
import type { Plan } from '../plan.ts';
import { listed } from '../statistics/figures.ts';

export const BOUNDS = 'Bounds are 95% unless stated.';

export function rulesSentence(rules: string): string {
  if (rules === ALL_MATCHUPS) return `Standard rules, ${rules}.`;
  return rules === STANDARD ? 'Standard rules.' : `Rules: ${rules}.`;
}

/** What was run, in a line. */
export function methodOf(
  plan: Plan,
  { rules, bots }: Conditions,
  games: string,
  complete: boolean,
) {
  const stopped = complete ? '' : ' Stopped early: these are the results so far.';
  return `Bot playtest: ${games} by ${listed(bots)}, seed ${plan.seed}. ${rulesSentence(rules)} ${BOUNDS}${stopped}`;
}
