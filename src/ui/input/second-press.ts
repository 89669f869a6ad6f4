// The second half of a double tap must not land on whatever the first half brought to that spot.
// It may land on the same control, as on a stepper, or on another that was on the screen already.

const DOUBLE_TAP_MS = 450;
const NEAR_PIXELS = 32;
const CONTROLS =
  'button, a[href], summary, input, select, [role=button], [role=option], [role=tab]';
const REST_OF_A_PRESS = ['mousedown', 'pointerup', 'mouseup', 'click', 'dblclick'];

interface Point {
  readonly x: number;
  readonly y: number;
}

/** A count in a name goes up and down, and the control stays the same. */
const nameOf = (control: Element) =>
  (control.getAttribute('aria-label') ?? control.textContent).replace(/\d+/g, '');

function reaches({ left, right, top, bottom }: DOMRect, { x, y }: Point, margin = 0): boolean {
  return x > left - margin && x < right + margin && y > top - margin && y < bottom + margin;
}

/** A drawn thing is known by its cursor, and a dialog's backdrop closes it. */
function controlAt(target: EventTarget | null): Element | undefined {
  if (!(target instanceof Element)) return undefined;
  const control = target.matches('dialog') ? target : target.closest(CONTROLS);
  if (control) return control;
  let drawn: Element | undefined;
  for (let part: Element | null = target; part; part = part.parentElement) {
    if (getComputedStyle(part).cursor !== 'pointer') break;
    drawn = part;
  }
  return drawn;
}

const controlsNear = (point: Point) =>
  [...document.querySelectorAll(CONTROLS)].filter((control) =>
    reaches(control.getBoundingClientRect(), point, NEAR_PIXELS),
  );

/** A press, with what was on the screen before it took effect. */
class FirstPress {
  /** As events tell the time. */
  endsAt = 0;
  /** The controls that could be pressed before it, with their names. */
  private readonly known = new Map<Element, string>();
  private readonly marked = new Set<Element>();

  constructor(
    readonly point: Point,
    pressed: Element | undefined,
  ) {
    const layer = pressed?.closest('dialog') ?? document;
    const shown = [...layer.querySelectorAll(CONTROLS)].filter(
      (one) => one.getClientRects().length > 0,
    );
    for (const control of pressed ? [...shown, pressed] : shown)
      this.known.set(control, nameOf(control));
  }

  forbids(point: Point, control: Element | undefined): boolean {
    if (Math.hypot(point.x - this.point.x, point.y - this.point.y) > NEAR_PIXELS) return false;
    const isOnMarked = [...this.marked].some((one) => reaches(one.getBoundingClientRect(), point));
    return isOnMarked || (control !== undefined && this.isNew(control));
  }

  /** New controls don't answer the pointer meanwhile, so none lights up as if it would take a press. */
  markNew(): void {
    for (const control of controlsNear(this.point)) {
      if (!this.isNew(control)) continue;
      control.toggleAttribute('data-just-appeared', true);
      this.marked.add(control);
    }
  }

  unmark(): void {
    for (const control of this.marked) control.removeAttribute('data-just-appeared');
    this.marked.clear();
  }

  private isNew(control: Element): boolean {
    return this.known.get(control) !== nameOf(control);
  }
}

/** Starts the guard, for the life of the page. */
export function guardSecondPresses(): void {
  let first: FirstPress | undefined;
  let isSwallowing = false;
  const swallow = (event: Event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };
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
    first = new FirstPress(point, control);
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
    press.endsAt = timeStamp + DOUBLE_TAP_MS;
    requestAnimationFrame(function watch() {
      if (first !== press || performance.now() >= press.endsAt) return press.unmark();
      press.markNew();
      requestAnimationFrame(watch);
    });
  });

  let heldOn: EventTarget | null = null;
  listen('keydown', (event) => {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    if (!event.repeat) heldOn = event.target;
    else if (event.target !== heldOn && controlAt(event.target)) swallow(event);
  });
}
