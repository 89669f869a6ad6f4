import { LINEUP_FILE, lineupSchema, type Guest, type Lineup } from '../engine/online/lineup.ts';

/** What the host says that this arcade shows. It is known before the first page is drawn. */
export let lineup: Lineup = {};

/** A host that says nothing gets the built-in games. */
export async function readLineup(): Promise<void> {
  try {
    lineup = lineupSchema.parse(await (await fetch(LINEUP_FILE, { cache: 'no-cache' })).json());
  } catch (error) {
    console.warn(`${LINEUP_FILE} was not read:`, error);
  }
}

/** An author's game as the host lists it. A built-in game has no such entry. */
export function guestOf(id: string): Guest | undefined {
  return lineup.games?.find((game): game is Guest => typeof game !== 'string' && game.id === id);
}

const urlOf = (path: string | undefined) => path && new URL(path, document.baseURI).href;

/** Where a worker finds an author's rules. */
export function rulesUrlOf(id: string): string | undefined {
  return urlOf(guestOf(id)?.rules);
}

export function strategyUrlOf(id: string): string | undefined {
  return urlOf(guestOf(id)?.strategy);
}

/** What the host's `--level` and `--set` gave. */
export const hostsChoice = () => lineup.edits ?? lineup.start;

/** Whether the host was given `--level` or `--set`, which then outrank the player's progress. */
export function hostChoosesOptions(): boolean {
  const { level, changes = {} } = hostsChoice() ?? {};
  return level !== undefined || Object.keys(changes).length > 0;
}
