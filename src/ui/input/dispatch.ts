// The one input layer: keys and buttons become actions, and each action goes to one listener.
import { phrase } from '../language/words.ts';
import { settings } from '../settings.ts';
import { createSignal } from '../signal.ts';
import { ACTIONS, keyFor, triggers, type Action, type Press } from './actions.ts';
import { controlAt } from './controls-shown.ts';
import { moveFocus } from './focus.ts';
import { watchGamepads } from './gamepad.ts';
import { guardSecondKeys, notePress, refusesPress } from './second-key.ts';
import { guardSecondTaps } from './second-tap.ts';

export type Device = 'mouse' | 'touch' | 'keyboard' | 'gamepad';

/** The device last used. */
export const device = createSignal<Device>('mouse');

export interface Listener {
  readonly action: Action;
  /** The dialog that it belongs to, if any. Only the top dialog's listeners hear anything. */
  readonly layer: string | undefined;
  /** Returns `false` to pass the action on. */
  readonly handle: () => boolean | void;
  /** The control on the screen that it presses, if any. */
  readonly control?: Element | null;
}

const DIRECTIONS = ['up', 'down', 'left', 'right'] as const;
const UNBINDABLE = ['Tab', 'Shift', 'Control', 'Alt', 'AltGraph', 'Meta', 'CapsLock', 'Dead'];

const ODD_GAMEPAD = phrase(
  "This browser doesn't know your gamepad's layout, so its buttons may not match the prompts. You can set them in Settings, under Controls.",
);

const listeners: Listener[] = [];
const layers: string[] = [];
const captors: ((press: Press) => void)[] = [];

function enlist<T>(list: T[], member: T): () => void {
  list.unshift(member);
  return () => void list.splice(list.indexOf(member), 1);
}

/** The newest listener is asked first. This and the next two return the function that undoes them. */
export const listen = (listener: Listener) => enlist(listeners, listener);
export const openLayer = (layer: string) => enlist(layers, layer);
/** Takes every press for itself, as remapping must. */
export const capturePresses = (captor: (press: Press) => void) => enlist(captors, captor);

/** Returns whether the press was used. */
function dispatch(press: Press): boolean {
  if (captors.length > 0) {
    captors[0](press);
    return true;
  }
  const means = (action: Action) => triggers(press, action, settings.get().bindings);
  const hearing = listeners.filter(({ action, layer }) => layer === layers.at(0) && means(action));
  if (hearing.some(({ control, handle }) => refusesPress(control) || handle() !== false))
    return true;
  const direction = DIRECTIONS.find((name) => means(ACTIONS[name]));
  if (direction) {
    moveFocus(direction);
    return true;
  }
  const focused = document.activeElement;
  const browserClicks = 'key' in press && (press.key === 'Enter' || press.key === ' ');
  if (!means(ACTIONS.confirm) || browserClicks || !(focused instanceof HTMLElement)) return false;
  if (!refusesPress(controlAt(focused))) focused.click();
  return true;
}

/** A press as the guard against second presses knows it. Moving and going back are never held up. */
function guardedName(press: Press): string | undefined {
  const means = (action: Action) => triggers(press, action, settings.get().bindings);
  if (means(ACTIONS.back) || DIRECTIONS.some((name) => means(ACTIONS[name]))) return undefined;
  return means(ACTIONS.confirm) ? ACTIONS.confirm.id : JSON.stringify(press);
}

export function takesTyping(target: EventTarget | null): boolean {
  const fields = 'textarea, select, input:not([type=range], [type=checkbox], [type=file])';
  return target instanceof Element && target.matches(fields);
}

/** The key as actions name it, unless it is meant for the browser or a text field. */
export function keyOf(event: KeyboardEvent): string | undefined {
  if (event.ctrlKey || event.metaKey || event.altKey) return undefined;
  // Autofill sends key events that have no key.
  if (!event.key || (takesTyping(event.target) && event.key !== 'Escape')) return undefined;
  return keyFor(event, settings.get().bindings);
}

function onKey(event: KeyboardEvent): void {
  const key = keyOf(event);
  if (key === undefined) return;
  device.set('keyboard');
  if (!UNBINDABLE.includes(key) && dispatch({ key })) event.preventDefault();
}

/** Starts listening, for the life of the page. `root` gets a `data-device` attribute. */
export function startInput(root: HTMLElement, notify: (text: string) => void): void {
  if (matchMedia('(pointer: coarse)').matches) device.set('touch');
  root.dataset.device = device.get();
  device.subscribe(() => (root.dataset.device = device.get()));
  const onPointer = ({ pointerType }: PointerEvent) =>
    device.set(pointerType === 'touch' ? 'touch' : 'mouse');
  addEventListener('pointerdown', onPointer, { capture: true });
  addEventListener('pointermove', onPointer, { capture: true });
  addEventListener('keydown', onKey);
  guardSecondTaps();
  guardSecondKeys((event) => {
    // Enter in a text field is no action, but it sends a form.
    const key = event.key === 'Enter' ? event.key : keyOf(event);
    return key === undefined ? undefined : guardedName({ key });
  });
  addEventListener('gamepadconnected', ({ gamepad }) => {
    if (gamepad?.mapping === '') notify(ODD_GAMEPAD);
  });
  watchGamepads((button) => {
    device.set('gamepad');
    notePress(guardedName({ button }), performance.now());
    dispatch({ button });
  });
}
