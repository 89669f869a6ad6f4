import { existsSync, watch, type FSWatcher } from 'node:fs';
import { dirname, join, resolve } from 'node:path';

/** An editor's save is several events, and Tiled may save several files together. */
const SETTLE_MS = 80;

/** Watches folders rather than files, since editors save by putting a new file in the old one's place. */
export class FileWatch {
  private readonly files = new Set<string>();
  private readonly wholeFolders = new Set<string>();
  private readonly folders = new Map<string, FSWatcher>();
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly changed: () => void) {}

  /** The files need not exist yet. */
  add(paths: Iterable<string>): void {
    for (const path of paths) {
      this.files.add(resolve(path));
      this.listen(dirname(resolve(path)));
    }
  }

  /** Hears of every file in it. The folder need not exist yet. */
  addFolder(path: string): void {
    const folder = resolve(path);
    this.add([folder]);
    this.wholeFolders.add(folder);
    // It may have been deleted and made again, which ends a watch.
    this.folders.get(folder)?.close();
    this.folders.delete(folder);
    this.listen(folder);
  }

  private listen(folder: string): void {
    if (this.folders.has(folder) || !existsSync(folder)) return;
    const watcher = watch(folder, (event, name) => this.hear(event, name && join(folder, name)));
    watcher.on('error', () => this.folders.delete(folder));
    this.folders.set(folder, watcher);
  }

  /** Whether any new file counts too, as it may be the one that a failed build lacked. */
  hearsNewFiles = false;

  close(): void {
    clearTimeout(this.timer);
    for (const watcher of this.folders.values()) watcher.close();
  }

  private hear(event: string, path: string | null): void {
    const isNew = this.hearsNewFiles && event === 'rename';
    const isKnown = path === null || this.files.has(path) || this.wholeFolders.has(dirname(path));
    if (!isNew && !isKnown) return;
    clearTimeout(this.timer);
    this.timer = setTimeout(this.changed, SETTLE_MS);
  }
}
