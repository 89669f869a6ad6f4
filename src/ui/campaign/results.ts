import { reportSaveFailure } from '../notices.tsx';
import { createSignal } from '../signal.ts';
import type { Listing, Records } from '../storage/records.ts';

interface Entry<Best> {
  readonly key: string;
  readonly value: Best;
}

/** A campaign's results, kept up to date. A new one shows at once, even if it can't be stored. */
export class Results<Best> {
  /** `undefined` until it is first read. A key may come twice, while a result is being stored. */
  readonly listing = createSignal<Listing<Best> | undefined>(undefined);
  private stored: Listing<Best> = { records: [], problems: [] };
  private readonly unstored = new Set<Entry<Best>>();
  private stop: (() => void) | undefined;

  constructor(private readonly records: Records<Best>) {}

  async load(): Promise<void> {
    this.stop ??= this.records.watch(() => void this.load());
    // Progress that can't be read is no reason not to play.
    this.stored = await this.records.list().catch(() => this.stored);
    this.publish();
  }

  /** The better of two, by the store's rule. */
  better(newer: Best, older: Best): Best {
    const { merge } = this.records.kind;
    return (typeof merge === 'function' ? merge(newer, older, undefined) : undefined) ?? newer;
  }

  async add(key: string, value: Best): Promise<void> {
    const entry = { key, value };
    this.unstored.add(entry);
    this.publish();
    try {
      await this.records.save(key, (old) => (old === undefined ? value : this.better(value, old)));
      await this.load();
      this.unstored.delete(entry);
      this.publish();
    } catch (error) {
      reportSaveFailure(error);
    }
  }

  async erase(): Promise<void> {
    this.unstored.clear();
    this.publish();
    const { records } = await this.records.list();
    await this.records.remove(...records.map(({ key }) => key));
    await this.load();
  }

  private publish(): void {
    this.listing.set({ ...this.stored, records: [...this.stored.records, ...this.unstored] });
  }
}
