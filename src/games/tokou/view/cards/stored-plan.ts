import { useEffect, useState } from 'react';
import { z } from 'zod';
import type { Seat } from '../../../../engine/index.ts';
import { defineStore, useRecord } from '../../../../ui/index.ts';
import { draftSchema, type Draft } from './draft.ts';

/** By the match's address and the seat. The first release kept one for each seat alone. */
const plans = defineStore({
  name: 'tokou.drafts',
  noun: 'Unfinished plan',
  version: 1,
  schema: z.object({ page: z.string(), draft: draftSchema }),
  merge: (newer, older) => (older.draft.turn > newer.draft.turn ? older : newer),
});

const withoutQuery = (address: string) => address.split('?')[0];

/** A seat's plan in the match on this page, the way to store another, and whether it is read yet. */
export function useStoredPlan(seat: Seat, isOver: boolean) {
  const [page] = useState(() => withoutQuery(location.hash));
  const key = `${page}/${seat}`;
  const [own, store, ownLoaded] = useRecord(plans, key);
  const [bySeat, , bySeatLoaded] = useRecord(plans, String(seat));
  useEffect(() => {
    // The shell already tells the player if storage is refused.
    if (isOver && own) plans.remove(key).catch(() => undefined);
  }, [isOver, own, key]);
  const plan = own ?? (bySeat && withoutQuery(bySeat.page) === page ? bySeat : undefined);
  return [
    plan?.draft,
    (draft: Draft) => store({ page, draft }),
    ownLoaded && bySeatLoaded,
  ] as const;
}
