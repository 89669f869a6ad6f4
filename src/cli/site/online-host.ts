import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/**
 * Online play for `dev`. A process never forgets the rules that it has loaded, so the server is one of
 * its own, which starts when a page first needs it, and again after each change to the rules.
 */
export class OnlineHost {
  private running: { child: ChildProcess; url: Promise<string> } | undefined;
  private folder: string | undefined;

  constructor(
    private readonly location: string,
    private readonly strategy: () => string | undefined,
  ) {}

  url(): Promise<string> {
    this.running ??= this.start();
    this.running.child.send({ strategy: this.strategy() }, () => undefined);
    return this.running.url;
  }

  /** Its matches are stored, so the next one takes them up. */
  retire(): void {
    this.running?.child.kill();
    this.running = undefined;
  }

  close(): void {
    this.retire();
    if (this.folder) rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }

  private start() {
    this.folder ??= mkdtempSync(join(tmpdir(), 'playbench-dev-'));
    const script = new URL('./online-process.js', import.meta.url);
    const child = fork(script, [this.location, this.folder], {
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    });
    const ended = once(child, 'exit').then(() => {
      if (this.running?.child === child) this.running = undefined;
      throw new Error('The online server stopped.');
    });
    return {
      child,
      url: Promise.race([once(child, 'message').then(([url]) => String(url)), ended]),
    };
  }
}
