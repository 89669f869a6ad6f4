import { useSyncExternalStore } from 'react';
import { z } from 'zod';
import { defineStore, notifyError } from '../../../ui/index.ts';

const schema = z.object({
  colourTags: z.boolean(),
  soundIndicators: z.boolean(),
  lieHighlighting: z.boolean(),
});

/** The game's own options. They change what is shown, and never the match. */
export type Aids = z.infer<typeof schema>;

const KEY = 'aids';
const store = defineStore({
  name: 'zulzo-options',
  noun: 'Tower of Zulzo options',
  version: 1,
  schema,
});
const watchers = new Set<() => void>();
let aids: Aids = { colourTags: true, soundIndicators: true, lieHighlighting: true };
let loading: Promise<void> | undefined;

function show(next: Aids): void {
  aids = next;
  for (const watcher of watchers) watcher();
}

function subscribe(watcher: () => void): () => void {
  loading ??= store.get(KEY).then((stored) => show(stored ?? aids), notifyError);
  watchers.add(watcher);
  return () => void watchers.delete(watcher);
}

export function useAids(): Aids {
  return useSyncExternalStore(subscribe, () => aids);
}

export function changeAids(changes: Partial<Aids>): void {
  show({ ...aids, ...changes });
  store.put(KEY, aids).catch(notifyError);
}
