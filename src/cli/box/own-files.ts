// The pictures and fonts that a game names. None is ever read from outside its folder.
import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, join, relative, sep } from 'node:path';

export type OwnFile =
  { readonly bytes: Uint8Array; readonly extension: string } | { readonly problem: string };

const KINDS = {
  picture: { noun: 'a PNG or JPEG picture', starts: { '\x89PNG': 'png', '\xff\xd8\xff': 'jpg' } },
  font: {
    // The PDF library reads most web fonts without a fault, and then prints nothing with them.
    noun: 'a TTF or OTF font',
    starts: { '\0\x01\0\0': 'ttf', true: 'ttf', OTTO: 'otf' },
  },
};
const USUAL_FOLDERS = ['art', 'pictures', 'images', 'fonts'];
const MOST_BYTES = 30e6;

/** Where a name may lead. A whole path, as from another computer, is tried by its endings. */
function routesOf(name: string): string[][] {
  const steps = name
    .trim()
    .split(/[\\/]+/)
    .filter((step) => step !== '' && step !== '.');
  if (/^([a-z]:|file:)?[\\/]/i.test(name.trim())) return steps.map((_, at) => steps.slice(at));
  return [steps, ...USUAL_FOLDERS.map((folder) => [folder, ...steps])];
}

const spelling = (name: string) => name.normalize('NFC').toLowerCase();

/** Names match as they do on Windows and macOS, so that a sheet works everywhere. */
function follow(folder: string, route: readonly string[]): string | undefined {
  try {
    const path = route.reduce((within, step) => {
      const names = readdirSync(within);
      const alike = names.includes(step)
        ? step
        : names.find((one) => spelling(one) === spelling(step));
      return join(within, alike ?? step);
    }, folder);
    return statSync(path).isFile() ? path : undefined;
  } catch {
    return undefined;
  }
}

function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/** `sources` gains the paths at which it is, or may yet be put. */
export function readOwnFile(
  folder: string,
  name: string,
  kind: keyof typeof KINDS,
  sources: Set<string>,
): OwnFile {
  if (/^https?:/i.test(name)) return { problem: "is on the web. Put it in the game's folder" };
  const outside = { problem: "is outside the game's folder" };
  const routes = routesOf(name).filter((route) => !route.includes('..'));
  if (routes.length === 0) return outside;
  const path = routes.map((route) => follow(folder, route)).find(Boolean);
  if (path) sources.add(path);
  // Its folder may not be there yet either.
  for (const route of path ? [] : routes)
    route.forEach((_, at) => sources.add(join(folder, ...route.slice(0, at + 1))));
  if (!path) return { problem: 'is missing' };
  if (!isInside(realpathSync(folder), realpathSync(path))) return outside;
  if (statSync(path).size > MOST_BYTES) return { problem: `is larger than ${MOST_BYTES / 1e6} MB` };
  const bytes = readFileSync(path);
  const head = bytes.toString('latin1', 0, 4);
  const { noun, starts } = KINDS[kind];
  const extension = Object.entries(starts).find(([start]) => head.startsWith(start))?.[1];
  return extension ? { bytes, extension } : { problem: `is not ${noun}` };
}
