// The second half of a double tap must not land on whatever the first half brought to that spot.
// It may land on the same control, as on a stepper, or on another that was on the screen already.
import { controlAt, CONTROLS, ControlsShown, DOUBLE_PRESS_MS, swallow } from './controls-shown.ts';

const NEAR_PIXELS = 32;
const REST_OF_A_PRESS = ['mousedown', 'pointerup', 'mouseup', 'click', 'dblclick'];

interface Point {
  readonly x: number;
  readonly y: number;
}

function reaches({ left, right, top, bottom }: DOMRect, { x, y }: Point, margin = 0): boolean {
  return x > left - margin && x < right + margin && y > top - margin && y < bottom + margin;
}

const controlsNear = (point: Point) =>
  [...document.querySelectorAll(CONTROLS)].filter((control) =>
    reaches(control.getBoundingClientRect(), point, NEAR_PIXELS),
  );

/** A press, with what was on the screen before it took effect. */
class FirstPress {
  /** As events tell the time. */
  endsAt = 0;
  private readonly marked = new Set<Element>();

  constructor(
    readonly point: Point,
    private readonly shown: ControlsShown,
  ) {}

  forbids(point: Point, control: Element | undefined): boolean {
    if (Math.hypot(point.x - this.point.x, point.y - this.point.y) > NEAR_PIXELS) return false;
    const isOnMarked = [...this.marked].some((one) => reaches(one.getBoundingClientRect(), point));
    return isOnMarked || (control !== undefined && this.shown.lacks(control));
  }

  /** New controls don't answer the pointer meanwhile, so none lights up as if it would take a press. */
  markNew(): void {
    for (const control of controlsNear(this.point)) {
      if (!this.shown.lacks(control)) continue;
      control.toggleAttribute('data-just-appeared', true);
      this.marked.add(control);
    }
  }

  unmark(): void {
    for (const control of this.marked) control.removeAttribute('data-just-appeared');
    this.marked.clear();
  }
}

/** Starts the guard, for the life of the page. */
export function guardSecondTaps(): void {
  let first: FirstPress | undefined;
  let isSwallowing = false;
  const listen = <Type extends keyof WindowEventMap>(
    type: Type,
    hear: (event: WindowEventMap[Type]) => void,
  ) => addEventListener(type, hear, { capture: true });

  listen('pointerdown', (event) => {
    const point = { x: event.clientX, y: event.clientY };
    const control = controlAt(event.target);
    isSwallowing = Boolean(
      first && event.timeStamp < first.endsAt && first.forbids(point, control),
    );
    if (isSwallowing) return swallow(event);
    first?.unmark();
    first = new FirstPress(point, new ControlsShown(control));
  });
  for (const type of REST_OF_A_PRESS) {
    // A key or a script clicks with no count.
    const hear = (event: Event) => {
      const isPointers =
        event.type !== 'click' || (event instanceof MouseEvent && event.detail > 0);
      if (isSwallowing && isPointers) swallow(event);
    };
    addEventListener(type, hear, { capture: true });
  }
  listen('pointerup', ({ timeStamp, clientX, clientY }) => {
    const press = first;
    // A drag is not the first half of a double tap.
    if (!press || Math.hypot(clientX - press.point.x, clientY - press.point.y) > NEAR_PIXELS)
      return;
    press.endsAt = timeStamp + DOUBLE_PRESS_MS;
    requestAnimationFrame(function watch() {
      if (first !== press || performance.now() >= press.endsAt) return press.unmark();
      press.markNew();
      requestAnimationFrame(watch);
    });
  });
}
