import { useCallback, useEffect, useState } from 'react';
import { inWords } from '../language/messages.ts';
import { t } from '../language/words.ts';
import { reportSaveFailure } from '../notices.tsx';
import { recordsOf, type Listing, type Store } from './store.ts';

/**
 * A store's records, `undefined` until they are read, and the function that reads them again. They
 * follow every change, in any tab.
 */
export function useListing<T>(store: Store<T>): [Listing<T> | undefined, () => Promise<void>] {
  const [listing, setListing] = useState<Listing<T>>();
  const show = useCallback(
    (reading: Promise<Listing<T>>) =>
      reading.then(setListing, (error) => {
        reportSaveFailure(error);
        setListing({ records: [], problems: [] });
      }),
    [],
  );
  const reload = useCallback(() => show(store.list()), [store, show]);
  useEffect(() => {
    void reload();
    // Not `store.list`: a page may still hold what it first read, and its `put` must then merge.
    const records = recordsOf(store);
    return records?.watch(() => void show(records.list()));
  }, [store, reload, show]);
  return [listing, reload];
}

export function Unreadable({ problems = [] }: { readonly problems?: readonly string[] }) {
  return problems.map((problem) => (
    <p key={problem} className="problem">
      {inWords(problem)} {t('It is kept as it is, and is part of any backup.')}
    </p>
  ));
}
