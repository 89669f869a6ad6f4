import type { Loadouts } from '../../rules/armoury.ts';
import { buildCast, plainDamage } from '../../rules/cast.ts';
import type { Options } from '../../rules/options.ts';
import { STATS } from '../../rules/sheet.ts';
import { capital } from '../wording.ts';

/**
 * A hero's stats, and what plain Attacks would do to the encounter's enemies on average.
 * Where the enemies are `veiled`, their stats are stand-ins, so no damage is given.
 */
export function figuresOf(
  options: Options,
  loadouts: Loadouts,
  hero: number,
  veiled: boolean,
): [label: string, value: number][] {
  const cast = buildCast(options, loadouts);
  const { stats, arms } = cast.heroes[hero];
  let rate = 0;
  for (const { orders, blows, beats } of arms) {
    for (const order of orders) {
      if (order.action !== 'attack' || !order.target) continue;
      const expected =
        (plainDamage(cast, order, order.target) * blows[order.target.index].chance) / 100;
      rate += (expected * stats.speed) / beats / cast.enemies.length;
    }
  }
  const turns = arms.reduce((sum, { beats }) => sum + stats.speed / beats, 0);
  const figures: [string, number][] = [
    ...STATS.map((stat): [string, number] => [capital(stat), stats[stat]]),
    ['Turns in 100 beats', Math.round(turns * 10) / 10],
  ];
  return veiled ? figures : [...figures, ['Damage in 100 beats', Math.round(rate)]];
}
