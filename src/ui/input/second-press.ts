// The second half of a double tap must not land on whatever the first half brought to that spot.
// It may land on the same control, as on a stepper, or on a neighbour that was there already.

const DOUBLE_TAP_MS = 450;
const NEAR_PIXELS = 32;
const CONTROLS = 'button, a[href], summary, input, select, [role=button], [role=option], [role=tab]';
const REST_OF_A_PRESS = ['mousedown', 'pointerup', 'mouseup', 'click', 'dblclick'];

interface Point {
  readonly x: number;
  readonly y: number;
}

interface Seen {
  readonly name: string;
  readonly box: DOMRect;
}

/** A count in a name goes up and down, and the control stays the same. */
const nameOf = (control: Element) =>
  (control.getAttribute('aria-label') ?? control.textContent).replace(/\d+/g, '');

const see = (control: Element): Seen => ({
  name: nameOf(control),
  box: control.getBoundingClientRect(),
});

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

/** A press, with what was around it before it took effect. */
class FirstPress {
  /** As events tell the time. */
  endsAt = 0;
  private readonly around = new Map<Element, Seen>();
  private readonly marked = new Set<Element>();

  constructor(
    private readonly point: Point,
    private readonly pressed: Element | undefined,
  ) {
    for (const control of [...controlsNear(point), ...(pressed ? [pressed] : [])]) {
      this.around.set(control, see(control));
    }
  }

  forbids(point: Point, control: Element | undefined): boolean {
    if (Math.hypot(point.x - this.point.x, point.y - this.point.y) > NEAR_PIXELS) return false;
    const isOnMarked = [...this.marked].some((one) => reaches(one.getBoundingClientRect(), point));
    return isOnMarked || (control !== undefined && this.isNew(control, point));
  }

  /** New controls don't answer the pointer meanwhile, so none lights up as if it would take a press. */
  markNew(): void {
    for (const control of controlsNear(this.point)) {
      const { x, y, width, height } = control.getBoundingClientRect();
      const middle = { x: x + width / 2, y: y + height / 2 };
      if (!this.isNew(control, middle)) continue;
      control.toggleAttribute('data-just-appeared', true);
      this.marked.add(control);
    }
  }

  unmark(): void {
    for (const control of this.marked) control.removeAttribute('data-just-appeared');
    this.marked.clear();
  }

  private isNew(control: Element, point: Point): boolean {
    const { around, pressed } = this;
    const before = around.get(control);
    if (before?.name !== nameOf(control)) return true;
    if (control === pressed) return false;
    const cover = pressed && around.get(pressed)?.box;
    return !reaches(before.box, point) || (cover !== undefined && reaches(cover, point));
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
    isSwallowing = Boolean(first && event.timeStamp < first.endsAt && first.forbids(point, control));
    if (isSwallowing) return swallow(event);
    first?.unmark();
    first = new FirstPress(point, control);
  });
  for (const type of REST_OF_A_PRESS) {
    // A key or a script clicks with no count.
    const hear = (event: Event) => {
      const isPointers = event.type !== 'click' || (event instanceof MouseEvent && event.detail > 0);
      if (isSwallowing && isPointers) swallow(event);
    };
    addEventListener(type, hear, { capture: true });
  }
  listen('pointerup', ({ timeStamp }) => {
    const press = first;
    if (!press) return;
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
