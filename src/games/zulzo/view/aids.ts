import { z } from 'zod';
import { definePreference } from '../../../ui/index.ts';

/** The game's own options. They change what is shown, and never the match. */
export const useAids = definePreference({
  name: 'zulzo.aids',
  noun: 'Tower of Zulzo options',
  version: 1,
  schema: z.object({
    colourTags: z.boolean(),
    soundIndicators: z.boolean(),
    lieHighlighting: z.boolean(),
  }),
  usual: { colourTags: true, soundIndicators: true, lieHighlighting: true },
  merge: 'fields',
});
