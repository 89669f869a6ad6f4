import { useEffect, useState } from 'react';
import { z } from 'zod';
import { defineStore } from '../../../../ui/index.ts';
import { DIRECTIONS } from '../../rules/compass.ts';
import { LONGEST_CALL } from '../../rules/move.ts';

/** A piece, and the cell where its way ends. */
const aimSchema = z.object({ piece: z.int().min(0).max(3), end: z.int().min(0) });
const legSchema = z.object({
  direction: z.enum(DIRECTIONS),
  cells: z.int().min(1).max(LONGEST_CALL),
});
const errandSchema = aimSchema.extend({ legs: z.array(legSchema) });
const lineSchema = z.object({
  errands: z.array(errandSchema).max(4),
  /** The way that they wait for. */
  behind: aimSchema.optional(),
});
const keptSchema = z.object({ gate: z.int().min(0), line: lineSchema });

export type Aim = z.infer<typeof aimSchema>;
export type Errand = z.infer<typeof errandSchema>;
export type Line = z.infer<typeof lineSchema>;
type Kept = z.infer<typeof keptSchema>;

/** By the match's address. */
const queues = defineStore({
  name: 'exit-gate.queues',
  noun: 'Queued way at Exit Gate',
  version: 1,
  schema: keptSchema,
  merge: 'newer',
});

/** State that a reload keeps. It is read once: a tab that followed another would call each way again. */
export function useStoredQueue(isOpen: boolean) {
  const [page] = useState(() => location.hash.replace(/\?.*/, ''));
  const [kept, keep] = useState<Kept>();
  // The shell already tells the player if storage is refused.
  useEffect(() => {
    queues.get(page).then(
      (stored) => keep((own) => own ?? stored),
      () => undefined,
    );
  }, [page]);
  useEffect(() => {
    if (!kept) return;
    const isWanted = kept.line.errands.length > 0 && !isOpen;
    (isWanted ? queues.put(page, kept) : queues.remove(page)).catch(() => undefined);
  }, [page, kept, isOpen]);
  return [kept, keep] as const;
}
