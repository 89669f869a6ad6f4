import type { Game } from '../../engine/game.ts';
import type { Rules } from '../../engine/rules.ts';

// The compiler keeps these lists whole.
const OF_GAME: Record<keyof Game, true> = {
  id: true,
  title: true,
  rulesVersion: true,
  options: true,
  rules: true,
  migrateOptions: true,
  secretOptions: true,
  levels: true,
  files: true,
  sides: true,
  bots: true,
};

const OF_RULES: Record<keyof Rules, true> = {
  seats: true,
  setup: true,
  actors: true,
  moves: true,
  apply: true,
  outcome: true,
  view: true,
  notation: true,
  whyIllegal: true,
  describe: true,
  isLegal: true,
  nextActor: true,
  awaited: true,
  cooperative: true,
  idleMove: true,
  unscored: true,
  chance: true,
  moveLimit: true,
  tickRate: true,
  hidden: true,
  fast: true,
  puzzle: true,
  cutoff: true,
  statistics: true,
};

/** A misspelt optional member would do nothing, and a misspelt `view` would show everything. */
export function strayMember(game: Game, rules: Rules): string | undefined {
  return (
    strayIn('The game', game, OF_GAME) ?? strayIn('The object that rules returns', rules, OF_RULES)
  );
}

function strayIn(holder: string, members: object, known: object): string | undefined {
  const stray = Object.keys(members).find((name) => !Object.hasOwn(known, name));
  if (stray === undefined) return undefined;
  return `${holder} has ${stray}, which means nothing. It may have ${Object.keys(known).join(', ')}`;
}
