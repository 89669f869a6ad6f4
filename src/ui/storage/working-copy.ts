import { InputError } from '../../engine/errors.ts';
import { sameData } from '../../engine/json.ts';
import { notifyError, reportSaveFailure } from '../notices.tsx';
import { createSignal } from '../signal.ts';
import type { Knowledge, Records } from './records.ts';

interface Held<T> {
  readonly value: T | undefined;
  readonly loaded: boolean;
  /** Whether this value came from storage, and not from this copy's own `change`. */
  readonly foreign: boolean;
}

/**
 * One record that a page holds and changes. A change shows at once and is then stored; what other
 * tabs and backups do to the record is taken in. Without storage, it lasts until the page closes.
 */
export class WorkingCopy<T> {
  readonly state = createSignal<Held<T>>({ value: undefined, loaded: false, foreign: false });
  private readonly knows: Knowledge<T> = { base: undefined };
  private unsaved: { readonly value: T } | undefined;
  private writing: Promise<void> | undefined;
  private edits = 0;
  /** Whether a change was heard of during a write, which may have been another tab's. */
  private isBehind = false;

  constructor(
    private readonly records: Records<T>,
    private readonly key: string,
  ) {}

  /** Whether it holds a change that is not stored, yet or at all. */
  get isUnsaved(): boolean {
    return this.unsaved !== undefined;
  }

  /** Throws if the record can't be read. A change that is not stored yet stands. */
  async load(): Promise<T | undefined> {
    const { edits } = this;
    this.isBehind = this.isUnsaved;
    if (!this.isUnsaved) {
      const value = await this.records.get(this.key);
      if (edits === this.edits) this.take(value);
    }
    return this.state.get().value;
  }

  /** Loads it, now and after every change, until the returned function is called. */
  follow(): () => void {
    void this.refresh();
    return this.records.watch((keys) => keys.includes(this.key) && void this.refresh());
  }

  /** Writes at once. Of the changes that come during a write, only the last follows it. */
  change(value: T): Promise<void> {
    this.edits++;
    this.unsaved = { value };
    this.state.set({ value, loaded: true, foreign: false });
    this.writing ??= this.write();
    return this.writing;
  }

  private async write(): Promise<void> {
    try {
      for (let next = this.unsaved; next; next = this.unsaved) {
        const { value } = next;
        const stored = await this.records.save(this.key, () => value, this.knows);
        if (this.unsaved !== next) continue;
        this.unsaved = undefined;
        this.take(stored);
      }
      if (this.isBehind) void this.refresh();
    } catch (error) {
      reportSaveFailure(error);
    } finally {
      this.writing = undefined;
    }
  }

  private take(value: T | undefined): void {
    const isNews = !sameData(value, this.knows.base);
    this.knows.base = value;
    if (isNews || !this.state.get().loaded) this.state.set({ value, loaded: true, foreign: true });
  }

  private async refresh(): Promise<void> {
    try {
      await this.load();
    } catch (error) {
      if (error instanceof InputError) notifyError(error);
      else reportSaveFailure(error);
      this.state.set({ ...this.state.get(), loaded: true });
    }
  }
}
