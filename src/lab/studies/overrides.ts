// Settings of a study that would undo one another.
import type { Game, Level } from '../../engine/game.ts';
import { sidesOf } from '../../engine/options.ts';
import { changedRules } from '../conditions.ts';
import type { Plan } from '../plan.ts';
import { listed } from '../statistics/figures.ts';

/** The plan that a study's cells share: without matchups, where those would hide what is varied. */
export function withoutOverride(
  game: Game,
  plan: Plan,
  varied: readonly { readonly key: string }[],
  cells: readonly Plan[],
): { base: Plan; cautions: string[] } {
  if (!plan.matchups) return { base: plan, cautions: [] };
  const off = (why: string) => ({
    base: { ...plan, matchups: false },
    cautions: [`${why}, so this study was played without them, with the sides as they are set.`],
  });
  const side = varied.find(({ key }) => key.split('.')[0] === game.sides?.option);
  if (side) return off(`Playing all matchups would override ${side.key}`);
  const unpaired = cells.filter(({ matchups }) => !matchups);
  if (unpaired.some(({ options }) => sidesOf(game, options).length > 0))
    return off("Some of these settings can't have matchups");
  const note = 'Some of these settings have no sides, and were played without matchups.';
  return { base: plan, cautions: unpaired.length > 0 ? [note] : [] };
}

export function overriddenByLevels(
  game: Game,
  plan: Plan,
  levels: readonly (Level | undefined)[],
): string[] {
  const set = [...new Set(levels.flatMap((level) => Object.keys(level?.options ?? {})))];
  const changesBut = (keys: readonly string[]) =>
    changedRules(game, plan.options, plan.rulesVersion, ['level', ...keys]);
  const kept = new Set(changesBut(set));
  const lost = changesBut([]).filter((change) => !kept.has(change));
  return lost.length > 0 ? [`A level's own options override ${listed(lost, 3)}.`] : [];
}
