import { phrase, t } from '../language/words.ts';
import type { Settings } from '../settings.ts';

/** Something that a player can ask for, whatever they hold. */
export interface Action {
  /** A game's own actions start with its id, as in `chess.flip`. */
  readonly id: string;
  readonly label: string;
  /** Values of `KeyboardEvent.key`, with letters in lower case. */
  readonly keys: readonly string[];
  /** Buttons of the standard gamepad layout. */
  readonly buttons: readonly number[];
}

export const ACTIONS = {
  up: { id: 'up', label: phrase('Up'), keys: ['ArrowUp', 'w'], buttons: [12] },
  down: { id: 'down', label: phrase('Down'), keys: ['ArrowDown', 's'], buttons: [13] },
  left: { id: 'left', label: phrase('Left'), keys: ['ArrowLeft', 'a'], buttons: [14] },
  right: { id: 'right', label: phrase('Right'), keys: ['ArrowRight', 'd'], buttons: [15] },
  confirm: { id: 'confirm', label: phrase('Confirm'), keys: ['Enter', ' '], buttons: [0] },
  back: { id: 'back', label: phrase('Back'), keys: ['Escape'], buttons: [1] },
  menu: { id: 'menu', label: phrase('Menu'), keys: ['m'], buttons: [9] },
  rules: { id: 'rules', label: phrase('Rules'), keys: ['r', '?'], buttons: [8] },
  hint: { id: 'hint', label: phrase('Hint'), keys: ['h'], buttons: [3] },
  undo: { id: 'undo', label: phrase('Undo'), keys: ['z'], buttons: [6] },
  redo: { id: 'redo', label: phrase('Redo'), keys: ['y'], buttons: [7] },
} as const satisfies Record<string, Action>;

export type Press = { readonly key: string } | { readonly button: number };

type Bindings = Settings['bindings'];

/** The action with the player's own keys and buttons. */
export function bound(action: Action, bindings: Bindings): Action {
  const { keys = action.keys, buttons = action.buttons } = bindings[action.id] ?? {};
  return { ...action, keys, buttons };
}

export function triggers(press: Press, action: Action, bindings: Bindings): boolean {
  const { keys, buttons } = bound(action, bindings);
  return 'key' in press ? keys.includes(press.key) : buttons.includes(press.button);
}

/**
 * A key as actions name it. On a layout without Latin letters, such as a Cyrillic one, that is the Latin
 * letter in its place, unless the player has bound what it types.
 */
export function keyFor({ key, code }: { key: string; code: string }, bindings: Bindings): string {
  if (key.length > 1) return key;
  const typed = key.toLowerCase();
  const latin = /^Key([A-Z])$/.exec(code)?.[1].toLowerCase();
  const isForeign = /(?!\p{Script=Latin})[\p{L}\p{M}]/u.test(typed);
  const isBound = Object.values(bindings).some(({ keys }) => keys?.includes(typed));
  return latin && isForeign && !isBound ? latin : typed;
}

/** Gives a press to one action. An action that loses its only one gets the old one in exchange. */
export function rebind(
  bindings: Bindings,
  actions: readonly Action[],
  target: Action,
  press: Press,
): Bindings {
  const old = bound(target, bindings);
  const changed = { ...bindings };
  for (const action of actions) {
    const isTarget = action.id === target.id;
    if (!isTarget && !triggers(press, action, bindings)) continue;
    const { keys, buttons } = bound(action, bindings);
    const change =
      'key' in press
        ? { keys: isTarget ? [press.key] : exchange(keys, press.key, old.keys) }
        : { buttons: isTarget ? [press.button] : exchange(buttons, press.button, old.buttons) };
    changed[action.id] = { ...bindings[action.id], ...change };
  }
  return changed;
}

function exchange<T>(held: readonly T[], taken: T, freed: readonly T[]): T[] {
  const left = held.filter((one) => one !== taken);
  return left.length > 0 ? left : freed.filter((one) => one !== taken).slice(0, 1);
}

const KEY_NAMES: Readonly<Record<string, string>> = {
  ' ': phrase('Space'),
  Escape: 'Esc',
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
};

const BUTTON_NAMES = 'A B X Y LB RB LT RT Select Start L3 R3 ↑ ↓ ← →'.split(' ');

export function keyName(key: string): string {
  if (key.length === 1 && key !== ' ') return key.toUpperCase();
  return t(KEY_NAMES[key] ?? key, { context: 'key' });
}

export function buttonName(button: number): string {
  return BUTTON_NAMES[button] ?? t('Button {button}', { button });
}
