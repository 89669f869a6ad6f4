import { useCallback, useEffect, useState } from 'react';
import type { Listing, Store } from './store.ts';
import { reportSaveFailure } from '../notices.tsx';

/** A store's records, `undefined` until they are read, and the function that reads them again. */
export function useListing<T>(store: Store<T>): [Listing<T> | undefined, () => Promise<void>] {
  const [listing, setListing] = useState<Listing<T>>();
  const reload = useCallback(
    () =>
      store.list().then(setListing, (error) => {
        reportSaveFailure(error);
        setListing({ records: [], problems: [] });
      }),
    [store],
  );
  useEffect(() => void reload(), [reload]);
  return [listing, reload];
}

export function Unreadable({ problems = [] }: { readonly problems?: readonly string[] }) {
  return problems.map((problem) => (
    <p key={problem} className="problem">
      {problem} It is kept as it is, and is part of any backup.
    </p>
  ));
}
