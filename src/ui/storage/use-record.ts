import { useEffect, useMemo } from 'react';
import { useSignal } from '../signal.ts';
import { recordsOf, type Store } from './store.ts';
import { WorkingCopy } from './working-copy.ts';

/**
 * One record of a store, to show and to change. A change shows at once, and so does another tab's.
 * `value` is `undefined` until it is `loaded`, and while the store has no such record.
 */
export function useRecord<T>(
  store: Store<T>,
  key: string,
): readonly [value: T | undefined, change: (value: T) => void, loaded: boolean] {
  const copy = useMemo(() => {
    const records = recordsOf(store);
    if (!records) throw new Error('useRecord needs a store that defineStore made.');
    return new WorkingCopy(records, key);
  }, [store, key]);
  useEffect(() => copy.follow(), [copy]);
  const { value, loaded } = useSignal(copy.state);
  return [value, (changed) => void copy.change(changed), loaded];
}
