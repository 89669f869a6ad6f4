// The editor has files of its own, in no folder. A map names them as Qt's resources: `:/name`.

export const isBuiltIn = (path: string): boolean => /^(qrc)?:\//.test(path);

const MATCH_TYPES = ['Negate', 'Ignore', 'NonEmpty', 'Empty', 'Other'];

/** The tiles with which automapping rules are drawn. */
const AUTOMAP_TILES = {
  name: 'AutoMap Rules',
  tilewidth: 32,
  tileheight: 32,
  tilecount: MATCH_TYPES.length,
  columns: MATCH_TYPES.length,
  image: 'automap-tiles.svg',
  imagewidth: 32 * MATCH_TYPES.length,
  imageheight: 32,
  tiles: MATCH_TYPES.map((value, id) => ({ id, properties: [{ name: 'MatchType', value }] })),
};

/** The text of a built-in file, if it is one that we know. */
export function loadBuiltIn(path: string): string | undefined {
  return /^(qrc)?:\/+automap-tiles\.tsx$/.test(path) ? JSON.stringify(AUTOMAP_TILES) : undefined;
}
