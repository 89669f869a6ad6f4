import { useSettings } from '../settings.ts';
import { bound, buttonName, keyName, type Action } from './actions.ts';
import { useDevice } from './hooks.ts';

/** The key or button for an action on the device last used. Touch has none. */
export function Prompt({ action }: { readonly action: Action }) {
  const device = useDevice();
  const { keys, buttons } = bound(action, useSettings().bindings);
  const name = (device === 'gamepad' ? buttons.map(buttonName) : keys.map(keyName)).at(0);
  if (device === 'touch' || name === undefined) return null;
  return (
    <kbd className="prompt" data-pad={device === 'gamepad'} aria-hidden>
      {name}
    </kbd>
  );
}
