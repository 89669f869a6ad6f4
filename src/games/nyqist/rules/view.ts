import type { Rng, Viewer } from '../../../engine/index.ts';
import type { Loadouts } from './armoury.ts';
import { cloneBattle, type Battle, type Deed } from './battle.ts';
import type { Cast } from './cast.ts';
import type { LogRow } from './log.ts';
import type { Options } from './options.ts';
import type { Sheet } from './sheet.ts';
import { freshDice, type State, type Table } from './state.ts';
import { MASTER } from './table.ts';

/** At a table, players see an enemy's health only in this many steps. */
const VEILED_STEPS = 10;

export interface Board {
  readonly battle: Battle;
  /** By fighter: full health, in the unit that `battle` shows. */
  readonly fullHealth: readonly number[];
  readonly veiled: boolean;
}

export interface View extends Board {
  readonly loadouts: Loadouts;
  readonly table: {
    readonly phase: Table['phase'];
    readonly ready: readonly boolean[];
    readonly log: readonly LogRow[];
    readonly canRewind: boolean;
    /** The enemies' true sheets. Only the master has them. */
    readonly sheets: readonly Sheet[];
  } | null;
}

/** A deed, with the board as it stood afterwards. */
export interface Event {
  readonly deed: Deed;
  readonly board: Board;
}

export function boardOf(cast: Cast, battle: Battle, veiled: boolean): Board {
  const fullHealth = cast.fighters.map(({ sheet, stats }) =>
    veiled && sheet ? VEILED_STEPS : stats.health,
  );
  const bodies = cast.fighters.map(({ index, stats }) => {
    const { health, sparks, wounds, poison, regen, guard } = battle.bodies[index];
    return {
      health: Math.ceil((health * fullHealth[index]) / stats.health),
      sparks,
      wounds,
      poison,
      regen,
      guard,
    };
  });
  const { time, clocks, queue, due, satchel } = cloneBattle(battle);
  return { battle: { time, bodies, clocks, queue, due, satchel }, fullHealth, veiled };
}

export function viewOf(cast: Cast, { battle, loadouts, table }: State, viewer: Viewer): View {
  const veiled = table !== null && viewer !== MASTER;
  const sheets = veiled ? [] : cast.enemies.flatMap(({ sheet }) => sheet ?? []);
  return {
    ...boardOf(cast, battle, veiled),
    loadouts,
    table: table && {
      phase: table.phase,
      ready: table.ready,
      log: table.log,
      canRewind: table.past.length > 0,
      sheets,
    },
  };
}

/** A table's options come without the master's screen, which is in the master's view instead. */
export function optionsKnownTo(options: Options, sheets: readonly Sheet[] = []): Options {
  return { ...options, screen: [...sheets] };
}

/** A battle that fits a board. */
export function battleBehind(cast: Cast, board: Board): Battle {
  const battle = cloneBattle(board.battle);
  for (const { index, stats } of cast.enemies) {
    const body = battle.bodies[index];
    if (body.health === 0) continue;
    body.health = Math.max(1, Math.floor((body.health * stats.health) / board.fullHealth[index]));
  }
  return battle;
}

export function sample(cast: Cast, view: View, rng: Rng): State {
  const battle = battleBehind(cast, view);
  const { loadouts, table } = view;
  const past = table?.canRewind ? [cloneBattle(battle)] : [];
  return {
    loadouts,
    battle,
    dice: freshDice(rng),
    table: table && { phase: table.phase, ready: [...table.ready], log: [...table.log], past },
  };
}

/** The options that put enemies' stats and behaviour behind the master's screen. */
export function behindScreen(enemies: readonly Sheet[]): {
  enemies: Sheet[];
  screen: Options['screen'];
} {
  return {
    enemies: enemies.map((sheet) => ({
      ...sheet,
      // What a player could guess from its level, and from watching its bars.
      stats: {
        health: 80 * sheet.level,
        attack: 2 * sheet.level,
        defence: sheet.level,
        speed: sheet.stats.speed,
        accuracy: 0,
        evasion: 0,
      },
      behaviour: [],
    })),
    screen: enemies.map(({ stats, behaviour }) => ({ stats, behaviour })),
  };
}
