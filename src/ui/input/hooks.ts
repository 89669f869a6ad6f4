import { createContext, use, useEffectEvent, useLayoutEffect, type RefObject } from 'react';
import { useSignal } from '../signal.ts';
import type { Action } from './actions.ts';
import { device, listen, type Device } from './dispatch.ts';

export const LayerContext = createContext<string | undefined>(undefined);

/**
 * Calls `handle` when the player asks for the action and no dialog covers this component.
 * It may return `false` to pass the action on. `action` must be a constant.
 */
export function useAction(
  action: Action | undefined,
  handle: () => boolean | void,
  enabled = true,
): void {
  useShortcut(enabled ? action : undefined, handle);
}

/** As `useAction`. A second press spares the `control` that it stands for, if that has just appeared. */
export function useShortcut(
  action: Action | undefined,
  handle: () => boolean | void,
  control?: RefObject<Element | null>,
): void {
  const layer = use(LayerContext);
  const onAction = useEffectEvent(handle);
  // As a layout effect, so that a control is never on screen before it listens.
  useLayoutEffect(() => {
    if (!action) return undefined;
    return listen({ action, layer, handle: () => onAction(), control: control?.current });
  }, [action, layer, control]);
}

/** The device that the player used last. */
export function useDevice(): Device {
  return useSignal(device);
}
