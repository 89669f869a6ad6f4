import { stateGraph } from '../../../ai/index.ts';
import type { Level } from '../rules/level.ts';
import { rulesOf, startOf } from '../rules/rules.ts';
import { worldOf } from '../rules/world.ts';

export function graphOf(level: Level, maxStates: number) {
  return stateGraph(rulesOf(level), startOf(worldOf(level)), maxStates);
}

const MAX_STATES = 20_000;
const ROUNDS = 6;

/**
 * Makes a function that gives two levels the same text if they are the same puzzle: their safe
 * flights form the same graph, whatever the cargo is called and whichever rule forbids the rest.
 * Graphs are told apart by colour refinement. A level too large to compare gets `undefined`.
 */
export function fingerprinter(): (level: Level) => string | undefined {
  const palette = new Map<string, number>();
  const colourOf = (description: string) => {
    const colour = palette.get(description) ?? palette.size;
    palette.set(description, colour);
    return colour;
  };
  const bag = (colours: number[]) => colours.toSorted((a, b) => a - b).join();
  return (level) => {
    const graph = graphOf(level, MAX_STATES);
    if (!graph) return undefined;
    let colours = graph.map(({ depth, toWin }) => colourOf(`${depth} ${toWin}`));
    for (let round = 0; round < ROUNDS; round++) {
      const old = colours;
      colours = graph.map(({ next }, node) =>
        colourOf(`${old[node]}>${bag(next.map((to) => old[to]))}`),
      );
    }
    return bag(colours);
  };
}
