/** Each worker holds a copy of the rules and a tree, and more trees than this add little. */
const MOST_WORKERS = 8;

/** How many workers may search at once. */
export function coresToSearchOn(): number {
  return Math.min(navigator.hardwareConcurrency || 1, MOST_WORKERS);
}
