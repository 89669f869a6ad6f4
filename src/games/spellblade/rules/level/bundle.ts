// A level as the options hold it: a Tiled map with every file that it names.
import { z } from 'zod';
import { decodeText, InputError } from '../../../../engine/index.ts';
import { FOES } from '../foes/kinds.ts';
import { feetOf } from '../geometry.ts';
import { readMap, resolvePath, warningsOf } from '../../../../tiled/index.ts';
import { Level } from './level.ts';
import { nearestSafeSpot } from './safe-spot.ts';

/** Half of what a match file may hold, which leaves room for the moves. */
const MOST_CHARACTERS = 8_000_000;

const IMAGE_TYPES: Readonly<Record<string, string>> = {
  png: 'image/png',
  jpg: 'image/jpeg',
  jpeg: 'image/jpeg',
  gif: 'image/gif',
  webp: 'image/webp',
  bmp: 'image/bmp',
  svg: 'image/svg+xml',
};

export const bundleSchema = z.strictObject({
  name: z.string().max(260).meta({ description: 'The file of the map.' }),
  /** By their paths from the map. Images are data URLs. */
  files: z.record(z.string(), z.string()).meta({ opaque: true }),
});

export type Bundle = z.infer<typeof bundleSchema>;

const baseName = (path: string) => path.split(/[\\/]/).at(-1) ?? path;

const fileIn = ({ files }: Bundle, path: string) =>
  Object.hasOwn(files, path) ? files[path] : undefined;

function dataUrl(path: string, bytes: Uint8Array): string {
  const extension = path.split('.').at(-1)?.toLowerCase() ?? '';
  if (!Object.hasOwn(IMAGE_TYPES, extension)) {
    throw new InputError(
      `${path}: an image must be one of ${Object.keys(IMAGE_TYPES).join(', ')}.`,
    );
  }
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
  return `data:${IMAGE_TYPES[extension]};base64,${btoa(binary)}`;
}

/** Gathers a map's files and checks that it can be played. `spare` has files that need not be given. */
export function readBundle(
  text: string,
  source: string,
  open?: (path: string) => Uint8Array | undefined,
  spare?: Bundle,
): Bundle {
  const name = baseName(source);
  const files = new Map<string, string>();
  let characters = 0;
  const keep = (path: string, content: string | undefined) => {
    characters += content?.length ?? 0;
    if (characters > MOST_CHARACTERS) {
      throw new InputError(
        `${name}: with its files, a level may take ${MOST_CHARACTERS / 1e6} MB.`,
      );
    }
    if (content !== undefined) files.set(path, content);
    return content;
  };
  const gather = (path: string, decode: (bytes: Uint8Array) => string) => {
    const bytes = open?.(resolvePath(source, path));
    return keep(path, bytes ? decode(bytes) : spare && fileIn(spare, baseName(path)));
  };
  const map = readMap(name, (path) =>
    path === name ? keep(name, text) : gather(path, decodeText),
  );
  const [fault] = warningsOf(
    map,
    (path) => gather(path, (bytes) => dataUrl(path, bytes)) !== undefined,
  );
  if (fault) throw new InputError(`${name}: ${fault}.`);
  const bundle = { name, files: Object.fromEntries(files) };
  levelOf(bundle);
  return bundle;
}

export function isSameBundle(a: Bundle, b: Bundle): boolean {
  const paths = Object.keys(a.files);
  const isSameSize = a.name === b.name && paths.length === Object.keys(b.files).length;
  return isSameSize && paths.every((path) => a.files[path] === b.files[path]);
}

/** The rules, the view and every bot game ask for the same level, so the last one is kept. */
let last: { bundle: Bundle; level: Level } | undefined;

export function levelOf(bundle: Bundle): Level {
  if (last && isSameBundle(last.bundle, bundle)) return last.level;
  const map = readMap(bundle.name, (path) => fileIn(bundle, path));
  const level = new Level(map, FOES, bundle.name);
  if (!nearestSafeSpot(level, [], feetOf(level.start))) {
    throw new InputError(
      `${bundle.name}: there is nothing to stand on near the start. Give a tile layer the property "material", set to "rock".`,
    );
  }
  last = { bundle, level };
  return level;
}
