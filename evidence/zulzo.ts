// Whether every puzzle of Tower of Zulzo has one answer, and whether guessing can find it.
import { verdict } from '../bench/parts/measure.ts';
import { DAILY, TOWER } from '../src/games/zulzo/rules/tower.ts';
import { audit, chiSquare, edgeOf, SHORTCUTS, type Audit } from '../tests/zulzo/audit.ts';
import { worldsOf } from '../tests/zulzo/checker.ts';

const SEEDS = 1000;
const MOST_POINTS = 5;
/** The standard normal's 99th percentile. */
const Z_LIMIT = 2.33;

const DOOR_OF = {
  position: ({ safe }: Audit) => safe,
  number: ({ seen, safe }: Audit) => seen.doors[safe].number - 1,
};

/** Whether some one line settles the door, even for a player who is told who is dizzy. */
function hasGiveaway({ seen }: Audit): boolean {
  const [{ dizzy }] = worldsOf(seen);
  return seen.sources.some((speaker) =>
    speaker.lines.some((line) => {
      const look = dizzy.includes(speaker.name) ? 'dizzy' : 'clear';
      const sources = seen.sources.map((one) => ({
        ...one,
        look: one === speaker ? look : 'clear',
        lines: one === speaker ? [line] : [],
      }));
      return worldsOf({ doors: seen.doors, sources }).length === 1;
    }),
  );
}

const totals = { puzzles: 0, unsound: 0, edge: 0, position: 0, number: 0, freedom: 0 };

// The endless stair is made of the tower's own recipes.
for (const { id, puzzles } of [...TOWER, DAILY]) {
  const runs = Array.from({ length: SEEDS }, (_, seed) => audit(id, `evidence/${id}/${seed}`));
  const audits = runs.flat();
  const unsound = audits.filter(({ sound }) => !sound).length;
  const edges = SHORTCUTS.map((shortcut) => edgeOf(audits, shortcut));
  for (const [index, { doors }] of puzzles.entries()) {
    const column = runs.map((run) => run[index]);
    totals.position += chiSquare(column, DOOR_OF.position);
    totals.number += chiSquare(column, DOOR_OF.number);
    totals.freedom += doors - 1;
  }
  totals.puzzles += audits.length;
  totals.unsound += unsound;
  totals.edge = Math.max(totals.edge, ...edges.map(Math.abs));
  const named = SHORTCUTS.map((shortcut, index) => `${shortcut} ${edges[index].toFixed(1)}`);
  const giveaways = audits.filter(hasGiveaway).length;
  console.log(
    `${id}: ${unsound} of ${audits.length} wrong, ${giveaways} settled by one line; points above chance: ${named.join(', ')}`,
  );
}

verdict(
  'Puzzles that the checker disputes',
  `${totals.unsound} of ${totals.puzzles}`,
  '0',
  totals.unsound === 0,
);
verdict(
  'Furthest shortcut from chance',
  `${totals.edge.toFixed(1)} points`,
  `${MOST_POINTS} at most`,
  totals.edge <= MOST_POINTS,
);
for (const by of ['position', 'number'] as const) {
  const z = (totals[by] - totals.freedom) / Math.sqrt(2 * totals.freedom);
  const figure = `chi-square ${totals[by].toFixed(0)} on ${totals.freedom} degrees of freedom`;
  verdict(`Answers by ${by}`, figure, 'uniform at the 1% level', z < Z_LIMIT);
}
