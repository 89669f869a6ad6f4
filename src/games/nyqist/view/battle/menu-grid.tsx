import { useRef, type ReactNode } from 'react';
import { ACTIONS, playSound, useAction } from '../../../../ui/index.ts';
import { SOUNDS } from '../sounds.ts';

interface MenuGridProps {
  readonly label: string;
  readonly columns: number;
  /** Whether the cursor goes round, or may leave for the controls beside the menu. */
  readonly wraps: boolean;
  readonly children: ReactNode;
}

export function MenuGrid({ label, columns, wraps, children }: MenuGridProps) {
  const grid = useRef<HTMLDivElement>(null);
  const stepBy = (across: number, down: number) => {
    // A phone lays the menu out in more columns.
    const shown = grid.current
      ? getComputedStyle(grid.current).gridTemplateColumns.split(' ').length
      : columns;
    const step = across + down * shown;
    const items = [...(grid.current?.querySelectorAll('button') ?? [])];
    const from = items.findIndex((item) => item === document.activeElement);
    // A click on the field leaves the focus nowhere, and any direction brings it back.
    if (from < 0 && document.activeElement !== document.body) return false;
    const cells = Math.ceil(items.length / shown) * shown;
    const to = from < 0 ? 0 : (from + step + cells) % cells;
    items[Math.min(to, items.length - 1)].focus();
    playSound(SOUNDS.cursor, 0, 'menu');
    return true;
  };
  useAction(ACTIONS.up, () => stepBy(0, -1), wraps);
  useAction(ACTIONS.down, () => stepBy(0, 1), wraps);
  useAction(ACTIONS.left, () => stepBy(-1, 0), wraps);
  useAction(ACTIONS.right, () => stepBy(1, 0), wraps);
  return (
    <div ref={grid} className="ny-items" data-columns={columns} role="group" aria-label={label}>
      {children}
    </div>
  );
}
