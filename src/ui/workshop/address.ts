// An editor's own address, and the links that carry a draft.
import type { Arcade, Query } from '../arcade.ts';
import type { Fittings } from './workshop.ts';

/** The name of the game's page that is showing. Anywhere else it is empty. */
export function pageOf({ address }: Arcade): string {
  const { hash: start } = new URL(address(''));
  const { hash } = location;
  return hash.startsWith(start) ? hash.slice(start.length).split('?')[0] : '';
}

/** What the address holds now. `arcade.query` doesn't follow `noteInAddress`. */
export function presentQuery(): Partial<Query> {
  return Object.fromEntries(new URLSearchParams(location.hash.replace(/^[^?]*/, '')));
}

/** For a reload and for Back. The router is not told, so the page stays as it is. */
export function noteInAddress(arcade: Arcade, page: string, query: Query): void {
  if (page && pageOf(arcade) === page)
    history.replaceState(history.state, '', arcade.address(page, query));
}

/** A link carries the text of the draft's file. */
export function sharedQuery<T>({ definition: { file, parameter } }: Fittings<T>, value: T): Query {
  const text = file.write(value);
  try {
    return { [parameter]: JSON.stringify(JSON.parse(text)) };
  } catch {
    return { [parameter]: text };
  }
}
