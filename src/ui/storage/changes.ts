// Every write goes through here, so that this tab and the others hear of it.
import { z } from 'zod';
import { notify } from '../notices.tsx';
import { askToKeep, type Table } from './database.ts';
import { inTransaction } from './in-transaction.ts';

const changeSchema = z.object({ store: z.string(), keys: z.array(z.string()) });

type Listener = (keys: readonly string[]) => void;

const listeners = new Map<string, Set<Listener>>();
let channel: BroadcastChannel | undefined;

function tabs(): BroadcastChannel {
  if (channel) return channel;
  channel = new BroadcastChannel('playbench-stores');
  channel.onmessage = ({ data }) => {
    const change = changeSchema.safeParse(data).data;
    if (change) hear(change);
  };
  // In Node, an open channel would keep an author's tests from ending.
  if ('unref' in channel && typeof channel.unref === 'function') channel.unref.call(channel);
  return channel;
}

function hear({ store, keys }: z.infer<typeof changeSchema>): void {
  for (const listener of [...(listeners.get(store) ?? [])]) listener(keys);
}

/** Hears which keys of a store any tab has changed, until the returned function is called. */
export function onChange(store: string, listener: Listener): () => void {
  tabs();
  const own = listeners.get(store) ?? new Set();
  listeners.set(store, own.add(listener));
  return () => void own.delete(listener);
}

/** One atomic step. No other tab reads or writes between its reads and its writes. */
export class Transaction {
  readonly changed = new Map<string, string[]>();
  /** For the person, once all is written. */
  readonly notices = new Set<string>();

  constructor(readonly table: Table) {}

  get(store: string, key: string): Promise<unknown> {
    return this.table.get([store, key]);
  }

  async put(store: string, key: string, value: unknown): Promise<void> {
    await this.table.put(value, [store, key]);
    this.note(store, key);
  }

  async remove(store: string, key: string): Promise<void> {
    await this.table.delete([store, key]);
    this.note(store, key);
  }

  private note(store: string, key: string): void {
    const keys = this.changed.get(store) ?? [];
    keys.push(key);
    this.changed.set(store, keys);
  }
}

/** Writes all or nothing. `work` may wait for the transaction's own calls, and for nothing else. */
export async function transact<T>(work: (step: Transaction) => Promise<T>): Promise<T> {
  const { step, result } = await inTransaction('readwrite', async (table) => {
    const begun = new Transaction(table);
    return { step: begun, result: await work(begun) };
  });
  for (const [store, keys] of step.changed) {
    hear({ store, keys });
    tabs().postMessage({ store, keys });
  }
  for (const notice of step.notices) notify(notice);
  if (step.changed.size > 0) void askToKeep();
  return result;
}
