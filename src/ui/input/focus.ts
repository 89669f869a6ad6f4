// Moves the focus by direction, so that arrows and a gamepad can drive any menu.

export type Direction = 'up' | 'down' | 'left' | 'right';

type Box = Pick<DOMRect, 'left' | 'right' | 'top' | 'bottom'>;

const FOCUSABLE =
  ':is(a[href], button, input, select, textarea, summary, [tabindex]):not(:disabled, [tabindex="-1"])';

/** A step sideways costs this many steps ahead, which keeps the focus in its row or column. */
const SIDEWAYS_COST = 3;
const SCROLL_PIXELS = 120;

/** How far `to` lies from `from` in a direction, or `Infinity` if it lies another way. */
function distance(from: Box, to: Box, direction: Direction): number {
  const vertical = direction === 'up' || direction === 'down';
  const [near, far] = vertical ? (['top', 'bottom'] as const) : (['left', 'right'] as const);
  const [start, end] = vertical ? (['left', 'right'] as const) : (['top', 'bottom'] as const);
  const forwards = direction === 'down' || direction === 'right';
  const middle = (to[near] + to[far]) / 2;
  if (forwards ? middle <= from[far] : middle >= from[near]) return Infinity;
  const ahead = Math.max(0, forwards ? to[near] - from[far] : from[near] - to[far]);
  const aside = Math.max(0, to[start] - from[end], from[start] - to[end]);
  const offCentre = Math.abs(to[start] + to[end] - from[start] - from[end]);
  return ahead + aside * SIDEWAYS_COST + offCentre / 100;
}

export function moveFocus(direction: Direction): void {
  const current = document.activeElement;
  if (stepSlider(current, direction) || walkZone(current, direction)) return;
  const dialog = [...document.querySelectorAll('dialog[open]')].at(-1);
  const scope = dialog ?? document.body;
  // A scrolling box is a stop only if it holds no control; otherwise its controls are.
  const targets = [...scope.querySelectorAll<HTMLElement>(FOCUSABLE)].filter(
    (element) =>
      element.getClientRects().length > 0 && !element.inert && !element.querySelector(FOCUSABLE),
  );
  if (!(current instanceof HTMLElement) || !targets.includes(current)) {
    const within = targets.filter((element) => current?.contains(element));
    const entries = within.length > 0 ? within : targets;
    (entries.find((element) => 'primary' in element.dataset) ?? entries.at(0))?.focus();
    return;
  }
  if (scrollWithin(current, direction)) return;
  const from = current.getBoundingClientRect();
  const nearest = targets
    .map((element) => ({
      element,
      far: distance(from, element.getBoundingClientRect(), direction),
    }))
    .filter(({ far }) => far < Infinity)
    .sort((a, b) => a.far - b.far)
    .at(0);
  if (nearest) nearest.element.focus();
  else scrollWithin(document.documentElement, direction);
}

/** The pieces of a zone overlap too much to be found by their boxes, so they go by their places. */
function walkZone(piece: Element | null, direction: Direction): boolean {
  const [zone, place] = ['data-zone', 'data-place'].map((name) => piece?.getAttribute(name));
  if (!zone || !place || direction === 'up' || direction === 'down') return false;
  const next = Number(place) + (direction === 'left' ? -1 : 1);
  const found = piece?.parentElement?.querySelector<HTMLElement>(
    `[data-zone="${CSS.escape(zone)}"][data-place="${next}"]:not([inert])`,
  );
  found?.focus();
  return Boolean(found);
}

function stepSlider(element: Element | null, direction: Direction): boolean {
  if (!(element instanceof HTMLInputElement) || element.type !== 'range') return false;
  if (direction === 'up' || direction === 'down') return false;
  if (direction === 'left') element.stepDown();
  else element.stepUp();
  element.dispatchEvent(new Event('input', { bubbles: true }));
  return true;
}

/** Returns whether there was more of the element to see that way. */
function scrollWithin(element: HTMLElement, direction: Direction): boolean {
  if (direction === 'left' || direction === 'right') return false;
  const before = element.scrollTop;
  element.scrollTop += direction === 'down' ? SCROLL_PIXELS : -SCROLL_PIXELS;
  return element.scrollTop !== before;
}
