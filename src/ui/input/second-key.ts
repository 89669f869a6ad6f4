// A key or a gamepad's button that is pressed twice, or held, must not press what it first brought up.
// Any other press in between, such as an arrow, shows that the player means the second.
import { controlAt, ControlsShown, DOUBLE_PRESS_MS, swallow } from './controls-shown.ts';

interface FirstPress {
  readonly name: string;
  readonly shown: ControlsShown;
  /** As events tell the time. */
  endsAt: number;
}

let latest: FirstPress | undefined;
/** The press that the one in hand repeats, if any. */
let repeated: FirstPress | undefined;

/** Call it before each press takes effect. One without a name is never guarded. */
export function notePress(name: string | undefined, time: number, isHeld = false): void {
  repeated =
    latest && latest.name === name && (isHeld || time < latest.endsAt) ? latest : undefined;
  if (isHeld && repeated) return;
  latest = undefined;
  if (name === undefined) return;
  const shown = new ControlsShown(controlAt(document.activeElement));
  latest = { name, shown, endsAt: time + DOUBLE_PRESS_MS };
}

/** Whether the press in hand must leave this control alone. If so, it counts as not made. */
export function refusesPress(control: Element | null | undefined): boolean {
  if (!control || !repeated?.shown.lacks(control)) return false;
  latest = repeated;
  return true;
}

/** Starts the guard, for the life of the page. `nameOf` names a key's press for `notePress`. */
export function guardSecondKeys(nameOf: (event: KeyboardEvent) => string | undefined): void {
  const clicks = ({ key }: KeyboardEvent) => key === 'Enter' || key === ' ';
  let heldOn: EventTarget | null = null;
  let isSwallowing = false;

  const onDown = (event: KeyboardEvent) => {
    notePress(nameOf(event), event.timeStamp, event.repeat);
    if (!clicks(event)) return;
    if (!event.repeat) heldOn = event.target;
    const control = controlAt(event.target);
    isSwallowing = refusesPress(control) || (control !== undefined && event.target !== heldOn);
    if (isSwallowing) swallow(event);
  };
  // Space clicks when it is let go, so the time runs from then.
  const onUp = (event: KeyboardEvent) => {
    if (!clicks(event)) return;
    if (isSwallowing) event.preventDefault();
    else if (latest) latest.endsAt = event.timeStamp + DOUBLE_PRESS_MS;
  };
  addEventListener('keydown', onDown, { capture: true });
  addEventListener('keyup', onUp, { capture: true });
  addEventListener('pointerdown', ({ timeStamp }) => notePress(undefined, timeStamp), {
    capture: true,
  });
}
