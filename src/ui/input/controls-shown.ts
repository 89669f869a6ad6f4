// What tells a control that has just appeared from one that was on the screen already.

/** A second press within this time of the first may be a slip. */
export const DOUBLE_PRESS_MS = 450;

export const CONTROLS =
  'button, a[href], summary, input, select, [role=button], [role=option], [role=tab]';

/** A count in a name goes up and down, and the control stays the same. */
const nameOf = (control: Element) =>
  (control.getAttribute('aria-label') ?? control.textContent).replace(/\d+/g, '');

/** A drawn thing is known by its cursor, and a dialog's backdrop closes it. */
export function controlAt(target: EventTarget | null): Element | undefined {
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

/** The controls that could be pressed at one moment. */
export class ControlsShown {
  private readonly names = new Map<Element, string>();

  constructor(pressed: Element | undefined) {
    const layer = pressed?.closest('dialog') ?? document;
    const shown = [...layer.querySelectorAll(CONTROLS)].filter(
      (one) => one.getClientRects().length > 0,
    );
    for (const control of pressed ? [...shown, pressed] : shown)
      this.names.set(control, nameOf(control));
  }

  /** A control that has changed its name since then counts as another. */
  lacks(control: Element): boolean {
    return this.names.get(control) !== nameOf(control);
  }
}

export function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}
