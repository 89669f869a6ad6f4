// Notices when what a study varies makes no difference to any game.
import { digest } from '../../engine/digest.ts';
import type { Game } from '../../engine/game.ts';
import type { Control } from '../control.ts';
import { groupedBy } from '../grouped-by.ts';
import { Classroom } from '../learning/classroom.ts';
import type { Plan } from '../plan.ts';
import { counted, listed, valueText } from '../statistics/figures.ts';

const MOST_PROBED = 200;

/** One setting of a study's keys. */
export interface Cell {
  readonly plan: Plan;
  /** The values as they were given, and as the rules got them. */
  readonly asked: Readonly<Record<string, unknown>>;
  readonly played: Readonly<Record<string, unknown>>;
  /** A digest of each of its first games: the moves, the result and the statistics. */
  readonly prints: readonly number[];
}

export async function idleKeys(
  game: Game,
  keys: readonly string[],
  cells: readonly Cell[],
  control: Control,
): Promise<{ idle: string[]; cautions: string[] }> {
  const idle: string[] = [];
  const cautions: string[] = [];
  for (const key of keys) {
    const groups = groupsOf(cells, ({ asked }) => valueText({ ...asked, [key]: null }))
      .filter((group) => new Set(group.map(({ asked }) => valueText(asked[key]))).size > 1)
      .map((group) => group.sort((a, b) => b.prints.length - a.prints.length));
    if (groups.length === 0) continue;
    const games = Math.max(...groups.map(([, second]) => second.prints.length));
    const isIdle = groups.every(([first, ...rest]) =>
      rest.every(({ prints }) => agree(first.prints, prints)),
    );
    const probed = Math.min(games, MOST_PROBED);
    if (!isIdle && !(await differOnlyByLearning(game, groups, probed, control))) continue;
    const played = new Set(cells.map((cell) => valueText(cell.played[key])));
    idle.push(key);
    cautions.push(
      played.size === 1
        ? `${key} is overridden: whatever was asked, the rules got ${[...played][0]}.`
        : `${key} changed no game: its values played the same ${counted(isIdle ? games : probed, 'game')}, move for move. It may do nothing under these rules, or these bots may never meet it.`,
    );
  }
  return { idle, cautions };
}

/** Names the values of a key that gave the very same games as each other, as beyond a cap. */
export function repeatedValues(key: string, cells: readonly Cell[]): string[] {
  const byValue = groupsOf(cells, ({ asked }) => valueText(asked[key]));
  const alike = groupsOf(byValue, (own) => `${digest(own.map(({ prints }) => prints))}`);
  const sets = alike
    .filter((values) => values.length > 1)
    .map((values) =>
      listed(
        values.map(([{ asked }]) => valueText(asked[key])),
        6,
      ),
    );
  return sets.length > 0
    ? [`Some values of ${key} played the very same games: ${sets.slice(0, 4).join('; ')}.`]
    : [];
}

const agree = (longer: readonly number[], shorter: readonly number[]) =>
  shorter.every((print, index) => print === longer[index]);

const groupsOf = <T>(items: readonly T[], nameOf: (item: T) => string) => [
  ...groupedBy(items, nameOf).values(),
];

/**
 * Each cell learns for itself, which alone makes its games differ. So they are played again by random
 * bots, and if those agree, with the one strategy that they all started from.
 */
async function differOnlyByLearning(
  game: Game,
  groups: readonly (readonly Cell[])[],
  games: number,
  control: Control,
): Promise<boolean> {
  if (groups[0][0].plan.strategy === undefined) return false;
  for (const isRandom of [true, false]) {
    for (const group of groups) {
      const prints = new Set<number>();
      for (const { plan } of group) {
        const room = new Classroom(game, plan, control);
        const records = await (isRandom
          ? room.randomGames()
          : room.play({ ...plan, games }, 0, true));
        if (room.isStopped || prints.add(digest(records)).size > 1) return false;
      }
    }
  }
  return true;
}
