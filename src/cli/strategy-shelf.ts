import { existsSync, readdirSync, statSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { digestText } from '../engine/digest.ts';
import { parseJson } from '../engine/parse.ts';
import type { Shelf } from '../lab/control.ts';
import { bundleModule } from './bundle-module.ts';
import { readText } from './files.ts';
import { isBuiltIn } from './load-game.ts';
import { writeText } from './write-file.ts';

/** One game's learned strategies, as files in `<data>/learned/<id>`. */
export class StrategyShelf implements Shelf {
  private readonly folder: string;
  private digest: Promise<string> | undefined;

  constructor(
    data: string,
    id: string,
    private readonly location: string,
    /** A file to try before the stored ones. */
    private readonly given?: string,
  ) {
    this.folder = join(data, 'learned', id);
  }

  get isEmpty(): boolean {
    return this.given === undefined && this.paths().length === 0;
  }

  pathOf(key: string): string {
    return join(this.folder, `${key}.json`);
  }

  code(): Promise<string> {
    return (this.digest ??= codeDigest(this.location));
  }

  find(key: string): ReturnType<Shelf['find']> {
    const own = [this.given ?? [], this.paths().filter((path) => path === this.pathOf(key))].flat();
    const age = (path: string) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    const others = this.paths().filter((path) => !own.includes(path));
    const files = [...own, ...others.sort((a, b) => age(b) - age(a))];
    return Promise.resolve(
      files.map((source) => ({
        source,
        isOwn: own.includes(source),
        read: () => readText(source),
      })),
    );
  }

  keep(key: string, text: string): Promise<void> {
    return writeText(this.pathOf(key), text, { readBack: parseJson });
  }

  private paths(): string[] {
    const isFolder = existsSync(this.folder) && statSync(this.folder).isDirectory();
    const names = isFolder ? readdirSync(this.folder) : [];
    return names.filter((name) => name.endsWith('.json')).map((name) => join(this.folder, name));
  }
}

/** Of an author's module and all their files that it imports. Comments and layout don't count. */
export async function codeDigest(location: string): Promise<string> {
  if (isBuiltIn(location)) return '';
  const files = await bundleModule(location, {
    minify: true,
    rolldownOptions: { external: (id) => !id.startsWith('.') && !isAbsolute(id) },
  }).catch(() => undefined);
  // Node can run some modules that can't be bundled. The main file then stands for them all.
  return digestText(files ?? readText(fileURLToPath(location)));
}
