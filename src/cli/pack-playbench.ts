import { createWriteStream, mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { Header, Pack, ReadEntry } from 'tar';
import { z } from 'zod';

const manifestSchema = z.looseObject({
  files: z.array(z.string()),
  scripts: z.record(z.string(), z.string()),
});

/** Playbench is on no registry, so a project carries the very one that made it, as `npm pack` would write it. */
export async function packPlaybench(root: string, file: string): Promise<void> {
  const manifest = manifestSchema.parse(
    JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')),
  );
  // An archive is already built, but npm would ask its user to approve this script.
  delete manifest.scripts.prepare;
  const filter = (path: string) => !manifest.files.includes(`!${path}`);
  const pack = new Pack({ cwd: root, prefix: 'package', gzip: true, portable: true, filter });
  pack.add(entryOf('package.json', Buffer.from(JSON.stringify(manifest, null, 2))));
  const included = manifest.files.filter((path) => !path.startsWith('!'));
  for (const path of ['README.md', 'LICENSE', ...included]) pack.add(path);
  mkdirSync(dirname(file), { recursive: true });
  await pipeline(pack.end(), createWriteStream(file));
}

function entryOf(path: string, content: Buffer): ReadEntry {
  const header = new Header({ path, type: 'File', size: content.length, mode: 0o644 });
  return new ReadEntry(header).end(content);
}
