export { readMap } from './read-map.ts';
export { warningsOf } from './warnings.ts';
