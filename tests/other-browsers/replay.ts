// Runs both in Node and, bundled, in each browser.
import { loadBuiltIn } from '../../src/catalogue/games.ts';
import { fromMatchFile, parseMatchFile } from '../../src/engine/index.ts';

/** Where a match file ends, down to the last bit of its state. */
export async function replay(text: string): Promise<string> {
  const file = parseMatchFile(text);
  const match = fromMatchFile(await loadBuiltIn(file.game), file);
  return JSON.stringify({ length: match.length, outcome: match.outcome, state: match.copyState() });
}
