// The two factors of UCB's exploration term, from tables where they are small.
const TABLE_SIZE = 4096;
const INVERSE_ROOT = Float64Array.from({ length: TABLE_SIZE }, (_, n) => 1 / Math.sqrt(n));
const ROOT_OF_LOG = Float64Array.from({ length: TABLE_SIZE }, (_, n) => Math.sqrt(Math.log(n)));

/** For a move with so many visits. */
export function ucbWeight(visits: number): number {
  return visits < TABLE_SIZE ? INVERSE_ROOT[visits] : 1 / Math.sqrt(visits);
}

/** For a choice that was made so many times. */
export function rootOfLog(tries: number): number {
  return tries < TABLE_SIZE ? ROOT_OF_LOG[tries] : Math.sqrt(Math.log(tries));
}
