import belfry from '../content/belfry.json' with { type: 'json' };
import cellars from '../content/cellars.json' with { type: 'json' };
import crown from '../content/crown.json' with { type: 'json' };
import gallery from '../content/gallery.json' with { type: 'json' };
import { readLevel, type Level, type Recipe } from './options.ts';

/** The levels of each area, from the ground up. */
export const AREA_LEVELS = [cellars, belfry, gallery, crown].map((area) => area.map(readLevel));

export const TOWER: readonly Level[] = AREA_LEVELS.flat();

const hardestOf = ({ puzzles }: Level): Recipe => puzzles[puzzles.length - 1];

/** The hardest puzzle of each level from the third on. */
export const ENDLESS: Level = {
  id: 'endless',
  title: 'The Endless Stair',
  endless: true,
  puzzles: TOWER.slice(2).map(hardestOf),
};

/** One puzzle from the top of each area. */
export const DAILY: Level = {
  id: 'daily',
  title: 'The Daily Climb',
  endless: false,
  puzzles: AREA_LEVELS.map((levels) => hardestOf(levels[levels.length - 1])),
};
