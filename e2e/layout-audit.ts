// Finds what a player can't see or can't press on the page as it is laid out now.
import type { Page } from '@playwright/test';

export interface Allowances {
  /** Selectors of what must be wholly in sight with no scrolling. Each must match something. */
  readonly needed?: readonly string[];
  /** A selector of the things that overlap on purpose, such as a fan of cards. */
  readonly fanned?: string;
  /** A selector of what is larger than its frame on purpose: a strip, or a world under a camera. */
  readonly panned?: string;
  /** A selector of the controls that may be small, since a larger one does the same. */
  readonly spare?: string;
  /** Whether the game is a page that scrolls down. */
  readonly isLong?: boolean;
  /** By selector, the fewest pixels that a thing may measure either way. */
  readonly least?: Readonly<Record<string, number>>;
}

/** One line for each fault. With a dialog open, only the dialog counts. */
export function auditLayout(page: Page, allowances: Allowances = {}): Promise<string[]> {
  return page.evaluate(findFaults, allowances);
}

/** Runs in the page, so it can use nothing from outside itself. */
async function findFaults(allowances: Allowances) {
  const { needed = [], fanned = ':not(*)', panned = ':not(*)', least = {} } = allowances;
  const { spare = ':not(*)', isLong = false } = allowances;
  const CONTROLS = 'button, a[href], summary, input, select, textarea, [role=button], [data-key]';
  const SLACK = 2;
  const LEAST_TEXT = 9;
  const LEAST_CONTROL = 20;
  type Box = Pick<DOMRect, 'left' | 'right' | 'top' | 'bottom'>;

  await document.fonts.ready;
  const faults = new Set<string>();
  const root = [...document.querySelectorAll('dialog:modal')].at(-1) ?? document.body;
  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  const once = <Value>(work: (element: Element) => Value) => {
    const known = new Map<Element, Value>();
    return (element: Element) =>
      known.get(element) ?? known.set(element, work(element)).get(element);
  };
  const style = once((element) => getComputedStyle(element));
  const name = (element: Element) =>
    `"${(element.getAttribute('aria-label') ?? element.textContent).trim().slice(0, 30) || element.getAttribute('class')}"`;
  const meet = (a: Box, b: Box) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const thickness = (box: Box) => Math.min(box.right - box.left, box.bottom - box.top);
  const lineage = (element: Element | null): Element[] =>
    element ? [element, ...(element === root ? [] : lineage(element.parentElement))] : [];
  const isClipped = once((element) => style(element).clipPath === 'inset(50%)');
  const isShown = (element: Element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    !lineage(element).some(isClipped);
  // What is pinned over a scrolling list hides nothing of it for good.
  const pinOf = (element: Element) =>
    lineage(element).find((one) => style(one).position === 'sticky');
  const mayOverlap = (a: Element, b: Element) =>
    (a.closest(fanned) && b.closest(fanned)) || pinOf(a) !== pinOf(b);

  /** The part of a box that is in sight, and whether some of it can't even be scrolled to. */
  function sight(box: Box, within: Element | null) {
    let [seen, isCut, scrollsAcross, scrollsDown] = [box, false, false, false];
    const clip = (frame: Box, across: string, down: string) => {
      scrollsAcross ||= /auto|scroll/.test(across);
      scrollsDown ||= /auto|scroll/.test(down);
      const edges = {
        left: across === 'visible' ? seen.left : frame.left,
        right: across === 'visible' ? seen.right : frame.right,
        top: down === 'visible' ? seen.top : frame.top,
        bottom: down === 'visible' ? seen.bottom : frame.bottom,
      };
      const lost = (a: number, b: number) => Math.max(a, b) > SLACK;
      if (thickness(seen) > 0) {
        isCut ||= !scrollsAcross && lost(edges.left - seen.left, seen.right - edges.right);
        isCut ||= !scrollsDown && lost(edges.top - seen.top, seen.bottom - edges.bottom);
      }
      seen = meet(seen, edges);
    };
    for (const one of lineage(within)) {
      const { overflowX, overflowY, display } = style(one);
      if (one.matches(panned)) scrollsAcross = scrollsDown = true;
      const hasFrame = one instanceof SVGSVGElement || !/^(inline|contents)$/.test(display);
      if (hasFrame && one !== document.body)
        clip(one.getBoundingClientRect(), overflowX, overflowY);
    }
    clip(screen, 'hidden', root === document.body ? 'auto' : 'hidden');
    return { seen, isCut };
  }

  /** What is painted over the middle of a box. */
  function coverOf(element: Element, { left, right, top, bottom }: Box) {
    const stack = document.elementsFromPoint((left + right) / 2, (top + bottom) / 2);
    const own = stack.findIndex((one) => one.contains(element) || element.contains(one));
    return stack.slice(0, Math.max(0, own)).find((one) => {
      const alpha = Number(/[,/] ([\d.]+)\)$/.exec(style(one).backgroundColor)?.[1] ?? 1);
      const isSolid = style(one).backgroundColor.startsWith('rgb(') || alpha > 0.5;
      return isSolid && isShown(one) && !mayOverlap(one, element);
    });
  }

  if (document.documentElement.scrollWidth > innerWidth) faults.add('The page scrolls sideways');
  for (const one of [root, ...root.querySelectorAll('*')]) {
    const scrolls = /auto|scroll/.test(style(one).overflowX) && !one.matches(`${panned}, textarea`);
    if (scrolls && one.scrollWidth > one.clientWidth + SLACK)
      faults.add(`${name(one)} scrolls sideways`);
    if (!isLong && one.matches('.stage') && one.scrollHeight > one.clientHeight + SLACK)
      faults.add('The game is taller than the screen');
  }
  for (const selector of [...needed, ...Object.keys(least)]) {
    const all = [...document.querySelectorAll(selector)].filter(isShown);
    if (all.length === 0) faults.add(`${selector} is missing`);
    for (const one of all) {
      const box = one.getBoundingClientRect();
      const { seen } = sight(box, one.parentElement);
      const lost = [box.width - seen.right + seen.left, box.height - seen.bottom + seen.top];
      if (Math.max(...lost) > SLACK) faults.add(`${name(one)} is out of sight`);
      if (thickness(box) < (least[selector] ?? 0))
        faults.add(`${name(one)} has only ${Math.round(thickness(box))} px`);
    }
  }

  const controls = [...root.querySelectorAll(CONTROLS)].filter(isShown).map((element) => {
    const box = element.getBoundingClientRect();
    if (thickness(box) < LEAST_CONTROL && !element.matches(`a, input, ${spare}`))
      faults.add(`${name(element)} is too small to press`);
    return { element, ...sight(box, element.parentElement) };
  });
  const lines = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const element = node.parentElement;
    if (!element || !node.textContent?.trim() || !isShown(element)) continue;
    const matrix = element instanceof SVGGraphicsElement ? element.getScreenCTM() : null;
    const size =
      parseFloat(style(element).fontSize) * (matrix ? Math.hypot(matrix.a, matrix.b) : 1);
    const isArt =
      element instanceof SVGElement && !needed.some((one) => element.closest('text')?.matches(one));
    if (size < LEAST_TEXT && !isArt) faults.add(`${name(element)} is too small to read`);
    const range = document.createRange();
    range.selectNodeContents(node);
    for (const { left, right, top, height } of range.getClientRects()) {
      // A line's box is taller than its letters.
      const lead = Math.max(0, height - size * 0.7) / 2;
      const box = { left, right, top: top + lead, bottom: top + height - lead };
      const line = { element, ...sight(box, element) };
      if (!isArt) lines.push(line);
      const button = element.closest('.button')?.getBoundingClientRect();
      if (button && Math.max(button.left - left, right - button.right) > SLACK)
        faults.add(`${name(element)} spills from its button`);
    }
  }

  // Captions let presses through, but they still hide what is under them.
  const solid = document.head.appendChild(document.createElement('style'));
  solid.textContent = '* { pointer-events: auto !important }';
  for (const group of [controls, lines]) {
    for (const [index, { element, seen, isCut }] of group.entries()) {
      if (isCut) faults.add(`${name(element)} is cut off`);
      if (thickness(seen) <= SLACK) continue;
      const cover = coverOf(element, seen);
      if (cover) faults.add(`${name(element)} is covered by ${name(cover)}`);
      for (const { element: other, seen: its } of group.slice(0, index)) {
        const isNested = other === element || (group === controls && other.contains(element));
        if (thickness(meet(seen, its)) > SLACK + 1 && !isNested && !mayOverlap(element, other))
          faults.add(`${name(element)} overlaps ${name(other)}`);
      }
    }
  }
  solid.remove();
  return [...faults];
}
