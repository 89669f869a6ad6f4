import { z } from 'zod';
import { defineStore } from '../../../../ui/index.ts';

/** The editor's levels, as JSON text: a draft may break the rules while it is worked on. */
export const drafts = defineStore({
  name: 'smuggler.drafts',
  noun: 'Smuggler draft',
  version: 1,
  schema: z.object({ name: z.string(), text: z.string(), savedAt: z.number() }),
  // Two saves of one level differ only in their time.
  merge: (newer, older) => (newer.text === older.text ? newer : undefined),
  copy: (older) => ({ ...older, name: `${older.name} (older)` }),
});
