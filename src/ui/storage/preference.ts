import { useEffect } from 'react';
import { useSignal } from '../signal.ts';
import type { StoreDefinition } from './definition.ts';
import { Records } from './records.ts';
import { WorkingCopy } from './working-copy.ts';

const KEY = 'value';

export type PreferenceHook<T> = () => readonly [
  value: T,
  change: (value: T) => void,
  /** Until then, `value` is the usual one. */
  loaded: boolean,
];

/**
 * One stored choice of a game's own, such as a language. It returns a hook, and every component
 * and window that uses the hook follows a change at once. It merges by `fields` unless it says so.
 */
export function definePreference<T>(
  definition: StoreDefinition<T> & { readonly usual: T },
): PreferenceHook<T> {
  const copy = new WorkingCopy(new Records<T>({ merge: 'fields', ...definition }), KEY);
  const change = (value: T) => void copy.change(value);
  let stop: (() => void) | undefined;

  return function usePreference() {
    useEffect(() => void (stop ??= copy.follow()), []);
    const { value = definition.usual, loaded } = useSignal(copy.state);
    return [value, change, loaded];
  };
}
